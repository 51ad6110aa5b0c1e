#include "config.h"

#include "app/new-game/ballot-group.h"

#include <glib/gi18n.h>

#include "model/openings.h"

struct _DamierBallotGroup
{
  AdwPreferencesGroup parent_instance;

  const DamierRules *rules;
  const DamierRules *listed; /* whose ballots the row has */

  GtkSwitch *ballot_switch;
  AdwComboRow *ballot_row;
};

G_DEFINE_FINAL_TYPE (DamierBallotGroup, damier_ballot_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
is_wanted (DamierBallotGroup *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_switch_get_active (self->ballot_switch);
}

/* The list is long, so it waits until it is wanted. Its first item is the lot. */
static void
list_ballots (DamierBallotGroup *self)
{
  g_autoptr (GtkStringList) titles = NULL;
  g_autoptr (GArray) ballots = NULL;

  if (!is_wanted (self) || self->listed == self->rules)
    return;
  self->listed = self->rules;
  titles = gtk_string_list_new ((const char *[]){ _ ("Drawn by Lot"), NULL });
  ballots = damier_ballots_list (self->rules);
  for (guint i = 0; i < ballots->len; i++)
    {
      guint ballot = g_array_index (ballots, guint, i);
      g_autofree char *moves = damier_ballot_describe (self->rules, ballot);

      gtk_string_list_take (titles, g_strdup_printf ("%u. %s", ballot, moves));
    }
  adw_combo_row_set_model (self->ballot_row, G_LIST_MODEL (titles));
}

void
damier_ballot_group_set_rules (DamierBallotGroup *self, const DamierRules *rules)
{
  self->rules = rules;
  gtk_widget_set_visible (GTK_WIDGET (self), rules != NULL && rules->openings != NULL);
  list_ballots (self);
}

void
damier_ballot_group_play (DamierBallotGroup *self, DamierGame *game)
{
  guint chosen = adw_combo_row_get_selected (self->ballot_row);
  g_autoptr (GArray) ballots = NULL;

  if (!is_wanted (self))
    return;
  ballots = damier_ballots_list (self->rules);
  chosen = chosen > 0 ? chosen - 1 : (guint) g_random_int_range (0, (int) ballots->len);
  damier_game_play_ballot (game, g_array_index (ballots, guint, chosen));
}

static void
damier_ballot_group_class_init (DamierBallotGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/new-game/ballot-group.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierBallotGroup, ballot_switch);
  gtk_widget_class_bind_template_child (widget_class, DamierBallotGroup, ballot_row);
  gtk_widget_class_bind_template_callback (widget_class, list_ballots);
}

static void
damier_ballot_group_init (DamierBallotGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
