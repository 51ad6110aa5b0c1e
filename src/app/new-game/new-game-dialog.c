#include "config.h"

#include "app/new-game/new-game-dialog.h"

#include <glib/gi18n.h>

#include "app/new-game/ballot-group.h"
#include "app/new-game/level-item.h"
#include "app/players/face.h"
#include "app/widgets/choice-row.h"
#include "app/widgets/dialog.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/main-window.h"
#include "engine/levels.h"
#include "play/choice.h"
#include "play/new-game.h"
#include "play/streak.h"
#include "play/victories.h"

struct _DamierNewGameDialog
{
  AdwWindow parent_instance;

  DamierContext *context;
  GSettings *settings;
  gboolean has_start;
  DamierPosition start;

  DamierGameSwitcher *games;
  DamierChoiceRow *choice;
  GtkWidget *short_group;
  AdwActionRow *short_row;
  GtkSwitch *short_switch;
  GtkToggleButton *computer_button;
  AdwComboRow *level_row;
  GtkStringList *levels;
  GtkImage *face;
  GtkLabel *manner;
  GtkWidget *beaten;
  GtkLabel *suggestion;
  GtkWidget *side_row;
  GtkWidget *own_name_row;
  GtkWidget *black_name_row;
  GtkWidget *white_name_row;
  GtkWidget *clock_switch;
  GtkAdjustment *minutes;
  GtkAdjustment *increment;
  DamierBallotGroup *ballot;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (DamierNewGameDialog, damier_new_game_dialog, ADW_TYPE_WINDOW)

static guint
get_level (DamierNewGameDialog *self)
{
  return adw_combo_row_get_selected (self->level_row) + 1;
}

static const DamierRules *
get_rules (DamierNewGameDialog *self)
{
  return damier_choice_row_get_rules (self->choice);
}

static gboolean
is_beaten (DamierNewGameDialog *self, guint level)
{
  return damier_victories_has (damier_context_get_progress (self->context), get_rules (self),
                               level);
}

static void
describe_level (DamierNewGameDialog *self)
{
  guint level = get_level (self);
  guint next =
      damier_streak_suggest (damier_context_get_progress (self->context), get_rules (self), level);
  g_autofree char *suggestion =
      g_strdup_printf (next > level ? _ ("Three wins in a row: you are ready for “%s”.")
                                    : _ ("Three losses in a row: “%s” may be more fun."),
                       damier_level_get_name (next));

  damier_show_face (self->face, level);
  gtk_label_set_text (self->manner, damier_level_describe_manner (level, get_rules (self)));
  gtk_widget_set_visible (self->beaten, is_beaten (self, level));
  gtk_label_set_text (self->suggestion, suggestion);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestion), next != 0);
}

static void
set_up_level_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (DAMIER_TYPE_LEVEL_ITEM, NULL));
}

static void
bind_level_item (DamierNewGameDialog *self, GtkListItem *item)
{
  guint level = gtk_list_item_get_position (item) + 1;
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));

  damier_level_item_show (DAMIER_LEVEL_ITEM (gtk_list_item_get_child (item)), level, title,
                          is_beaten (self, level));
}

/* A new factory makes the items of the list again, with the stars of that game. */
static void
describe_game (DamierNewGameDialog *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_level_item), NULL);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_level_item), self);
  adw_combo_row_set_list_factory (self->level_row, factory);
  adw_action_row_set_subtitle (self->short_row, _ (get_rules (self)->short_summary));
  describe_level (self);
}

/* NULL for the usual one. */
static const DamierPosition *
get_start (DamierNewGameDialog *self)
{
  if (self->has_start)
    return &self->start;
  return gtk_switch_get_active (self->short_switch) ? &get_rules (self)->short_start : NULL;
}

static void
offer_ballots (DamierNewGameDialog *self)
{
  damier_ballot_group_set_rules (self->ballot, get_start (self) == NULL ? get_rules (self) : NULL);
}

static void
on_game_chosen (DamierNewGameDialog *self)
{
  damier_choice_row_set_rules (
      self->choice,
      damier_choice_recall (self->settings, damier_game_switcher_get_rules (self->games)));
  describe_game (self);
  offer_ballots (self);
}

static void
start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierNewGameDialog *self = DAMIER_NEW_GAME_DIALOG (widget);
  g_autoptr (DamierGame) game = NULL;

  /* A number that is still being typed counts once its field loses the focus. */
  gtk_widget_grab_focus (self->start_button);
  g_settings_set_uint (self->settings, "level", get_level (self));
  game = damier_new_game_as_chosen (self->settings, get_rules (self), get_start (self));
  damier_ballot_group_play (self->ballot, game);
  damier_context_start_game (self->context, game);
  damier_show_place (self, "play");
  gtk_window_close (GTK_WINDOW (self));
}

static void
damier_new_game_dialog_class_init (DamierNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "new-game.start", NULL, start_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (DAMIER_TYPE_BALLOT_GROUP);
  g_type_ensure (DAMIER_TYPE_CHOICE_ROW);
  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/new-game/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, games);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, short_group);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, short_row);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, short_switch);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, computer_button);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, level_row);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, levels);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, face);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, manner);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, beaten);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, suggestion);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, side_row);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, own_name_row);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, black_name_row);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, white_name_row);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, clock_switch);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, minutes);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, increment);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, ballot);
  gtk_widget_class_bind_template_child (widget_class, DamierNewGameDialog, start_button);
}

static void
remember (DamierNewGameDialog *self, const char *key, gpointer object, const char *property)
{
  g_settings_bind (self->settings, key, object, property, G_SETTINGS_BIND_NO_SENSITIVITY);
}

static void
list_levels (DamierNewGameDialog *self)
{
  for (guint level = 1; level <= DAMIER_N_LEVELS; level++)
    gtk_string_list_take (self->levels,
                          g_strdup_printf ("%u. %s", level, damier_level_get_name (level)));
  adw_combo_row_set_selected (self->level_row, g_settings_get_uint (self->settings, "level") - 1);

  g_signal_connect_swapped (self->level_row, "notify::selected", G_CALLBACK (describe_level), self);
  g_signal_connect_swapped (self->games, "notify::variant", G_CALLBACK (on_game_chosen), self);
  g_signal_connect_swapped (self->choice, "changed", G_CALLBACK (describe_game), self);
  describe_game (self);
}

static void
show_choices (DamierNewGameDialog *self)
{
  list_levels (self);
  remember (self, "against-computer", self->computer_button, "active");
  remember (self, "side", self->side_row, "selected");
  remember (self, "own-name", self->own_name_row, "text");
  remember (self, "black-name", self->black_name_row, "text");
  remember (self, "white-name", self->white_name_row, "text");
  remember (self, "clock", self->clock_switch, "active");
  remember (self, "clock-minutes", self->minutes, "value");
  remember (self, "clock-increment", self->increment, "value");
  g_signal_connect_swapped (self->short_switch, "notify::active", G_CALLBACK (offer_ballots), self);
  offer_ballots (self);
}

void
damier_new_game_dialog_present (GtkWindow *parent,
                                DamierContext *context,
                                const DamierRules *rules,
                                const DamierPosition *start)
{
  DamierNewGameDialog *self =
      g_object_new (DAMIER_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);

  self->context = context;
  self->settings = damier_context_get_settings (context);
  self->has_start = start != NULL;
  self->start = start != NULL ? *start : rules->start;
  g_object_set (self->games, "variant", damier_rules_get_game (rules)->id, "sensitive",
                start == NULL, NULL);
  damier_choice_row_set_rules (self->choice, rules);
  gtk_widget_set_visible (self->short_group, start == NULL);
  show_choices (self);
  gtk_widget_grab_focus (self->start_button);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
damier_new_game_dialog_init (DamierNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
