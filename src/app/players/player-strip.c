#include "config.h"

#include "app/players/player-strip.h"

#include <glib/gi18n.h>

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
  GtkLabel *name;
  GtkLabel *tally;
  GtkLabel *clock;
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

void
damier_player_strip_show (DamierPlayerStrip *self,
                          DamierGame *game,
                          DamierSide side,
                          gint64 seconds)
{
  g_autofree char *name = name_player (game, side);
  g_autofree char *tally = damier_game_describe_tally (game, side);
  g_autofree char *time = damier_format_time (MAX (seconds, 0));

  gtk_label_set_text (self->name, name);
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
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, name);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, tally);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerStrip, clock);
}

static void
damier_player_strip_init (DamierPlayerStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
