#include "config.h"

#include "app/widgets/choice-row.h"

#include <glib/gi18n.h>

struct _DamierChoiceRow
{
  AdwBin parent_instance;

  AdwActionRow *row;
  GtkSwitch *toggle;

  const DamierRules *rules;
};

G_DEFINE_FINAL_TYPE (DamierChoiceRow, damier_choice_row, ADW_TYPE_BIN)

static guint changed_signal;

const DamierRules *
damier_choice_row_get_rules (DamierChoiceRow *self)
{
  return self->rules;
}

void
damier_choice_row_set_rules (DamierChoiceRow *self, const DamierRules *rules)
{
  const DamierRules *choice = damier_rules_get_choice (rules);

  self->rules = rules;
  gtk_switch_set_active (self->toggle, rules == choice);
  gtk_widget_set_visible (GTK_WIDGET (self), choice != NULL);
  if (choice != NULL)
    g_object_set (self->row, "title", _ (choice->choice_title), "subtitle",
                  _ (choice->choice_summary), NULL);
}

static void
on_toggled (DamierChoiceRow *self)
{
  gboolean is_on = gtk_switch_get_active (self->toggle);

  if (is_on == (self->rules->within != NULL))
    return;
  self->rules = is_on ? damier_rules_get_choice (self->rules) : self->rules->within;
  g_signal_emit (self, changed_signal, 0);
}

static void
damier_choice_row_class_init (DamierChoiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_CHOICE_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/choice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierChoiceRow, row);
  gtk_widget_class_bind_template_child (widget_class, DamierChoiceRow, toggle);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
damier_choice_row_init (DamierChoiceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  damier_choice_row_set_rules (self, damier_rules_all ()[0]);
}
