#include "config.h"

#include "app/players/player-strip.h"

#include <glib/gi18n.h>

#include "app/players/face.h"
#include "app/widgets/style-class.h"
#include "model/players.h"
#include "play/clocks.h"
#include "play/excerpt.h"
#include "play/new-game.h"
#include "rules/speech.h"

#define LONGEST_NAME 100

struct _DamierPlayerStrip
{
  GtkBox parent_instance;

  GtkWidget *colour;
  GtkImage *face;
  GtkLabel *name;
  GtkLabel *tally;
  GtkLabel *motto;
  GtkWidget *stars;
  GtkLabel *clock;

  const char *praise;   /* interned; NULL unless a win is being celebrated */
  gconstpointer won_at; /* the node of that win, only to be compared */
};

G_DEFINE_FINAL_TYPE (DamierPlayerStrip, damier_player_strip, GTK_TYPE_BOX)

static char *
name_player (DamierGame *game, DamierSide side)
{
  const char *name = damier_game_get_player_name (game, side);
  guint level = damier_game_get_level (game, side);

  if (level != DAMIER_PERSON)
    return damier_name_computer (level);
  if (name != NULL)
    return g_strdelimit (damier_excerpt (name, LONGEST_NAME), "\t\r\n", ' ');
  return g_strdup (damier_game_has_computer (game) ? _ ("You") : damier_side_name (side));
}

static void
show_level (DamierPlayerStrip *self, const DamierRules *rules, guint level)
{
  gtk_widget_set_visible (GTK_WIDGET (self->face), level != DAMIER_PERSON);
  gtk_widget_set_visible (GTK_WIDGET (self->motto), level != DAMIER_PERSON);
  if (level == DAMIER_PERSON)
    return;
  damier_show_face (self->face, level);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->face),
                               damier_level_describe_manner (level, rules));
  gtk_label_set_text (self->motto, damier_level_get_motto (level, rules));
}

/* The praise takes the place of the winner's name, for as long as the win is on the board. */
static void
show_name (DamierPlayerStrip *self, DamierGame *game, DamierSide side)
{
  g_autofree char *name = name_player (game, side);
  gboolean is_praised;

  if (damier_game_get_cursor (game) != self->won_at)
    self->praise = NULL;
  is_praised =
      self->praise != NULL && damier_game_get_outcome (game).result == damier_win_for (side);
  gtk_label_set_text (self->name, is_praised ? self->praise : name);
  gtk_widget_set_visible (self->stars, is_praised);
  damier_set_style_class (self, "victory", is_praised);
}

void
damier_player_strip_celebrate (DamierPlayerStrip *self, DamierGame *game, const char *praise)
{
  self->praise = g_intern_string (praise);
  self->won_at = damier_game_get_cursor (game);
}

void
damier_player_strip_show (DamierPlayerStrip *self,
                          DamierGame *game,
                          DamierSide side,
                          gint64 seconds)
{
  g_autofree char *tally = damier_game_describe_tally (game, side);
  g_autofree char *time = damier_format_time (MAX (seconds, 0));

  show_name (self, game, side);
  show_level (self, damier_game_get_rules (game), damier_game_get_level (game, side));
  gtk_label_set_text (self->tally, tally);
  gtk_label_set_text (self->clock, time);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), seconds >= 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->colour), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  damier_side_name (side), -1);

  damier_set_style_class (self->colour, "white", side == DAMIER_WHITE);
  damier_set_style_class (self->clock, "low", seconds <= DAMIER_LOW_SECONDS);
  damier_set_style_class (self, "to-move",
                          damier_game_get_position (game)->to_move == side &&
                              !damier_game_is_over (game));
}

static void
damier_player_strip_class_init (DamierPlayerStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/players/player-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, colour);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, face);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, name);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, tally);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, motto);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, stars);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, clock);
}

static void
damier_player_strip_init (DamierPlayerStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
