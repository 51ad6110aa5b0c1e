#include "config.h"

#include "app/shell/preferences.h"

#include <glib/gi18n.h>

#include "app/analysis/tables-card.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialog.h"
#include "play/tables-text.h"

/* In the order of the row's list. */
static const char *const languages[] = { "", "en", "fr" };

struct _DamierPreferences
{
  DamierPageDialog parent_instance;

  GSettings *settings;
  AdwComboRow *language_row;
  GtkWidget *restart_row;
  AdwPreferencesGroup *tables_group;
};

G_DEFINE_FINAL_TYPE (DamierPreferences, damier_preferences, DAMIER_TYPE_PAGE_DIALOG)

static void
on_language_chosen (DamierPreferences *self)
{
  g_settings_set_string (self->settings, "language",
                         languages[adw_combo_row_get_selected (self->language_row)]);
  gtk_widget_set_visible (self->restart_row, TRUE);
}

static void
on_restart_clicked (DamierPreferences *self)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "restart", NULL);
}

static void
on_learners_activated (DamierPreferences *self)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.learners", NULL);
}

static void
show_language (DamierPreferences *self)
{
  g_autofree char *language = g_settings_get_string (self->settings, "language");

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_equal (language, languages[i]))
      adw_combo_row_set_selected (self->language_row, i);
  g_signal_connect_swapped (self->language_row, "notify::selected", G_CALLBACK (on_language_chosen),
                            self);
}

static void
offer_tables (DamierPreferences *self, DamierTables *tables, const DamierRules *rules)
{
  DamierResultTables *results = damier_tables_get_results (tables, rules);
  g_autofree char *title = NULL;
  DamierTablesCard *card;

  if (results == NULL)
    return;
  card = g_object_new (DAMIER_TYPE_TABLES_CARD, NULL);
  title = damier_tables_name (rules, damier_result_tables_get_offer (results));
  damier_tables_card_show (card, results, title);
  adw_preferences_group_add (self->tables_group, GTK_WIDGET (card));
}

void
damier_preferences_present (GtkWindow *parent, DamierContext *context)
{
  GSettings *settings = damier_context_get_settings (context);
  DamierPreferences *self = g_object_new (DAMIER_TYPE_PREFERENCES, "transient-for", parent, NULL);

  self->settings = settings;
  damier_settings_add_actions (settings, GTK_WIDGET (self),
                               (const char *[]){ "theme", "square-names", "move-marks", "animation",
                                                 "sound", "coach", NULL });
  show_language (self);
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    offer_tables (self, damier_context_get_tables (context), *rules);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
show_start (DamierBoardPicture *picture)
{
  damier_board_picture_set_position (picture, damier_rules_all ()[0], NULL);
}

static void
damier_preferences_class_init (DamierPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/shell/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPreferences, language_row);
  gtk_widget_class_bind_template_child (widget_class, DamierPreferences, restart_row);
  gtk_widget_class_bind_template_child (widget_class, DamierPreferences, tables_group);
  gtk_widget_class_bind_template_callback (widget_class, on_restart_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_learners_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_start);
}

static void
damier_preferences_init (DamierPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
