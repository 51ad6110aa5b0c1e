#include "config.h"

#include "app/learners/learner-row.h"

#include <glib/gi18n.h>

struct _DamierLearnerRow
{
  AdwActionRow parent_instance;

  GtkWidget *report_button;
  GtkWidget *rename_button;
  GtkWidget *remove_button;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (DamierLearnerRow, damier_learner_row, ADW_TYPE_ACTION_ROW)

static void
offer (GtkWidget *button, guint learner, gboolean is_offered)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", learner);
  gtk_widget_set_visible (button, is_offered);
}

GtkWidget *
damier_learner_row_new (DamierLearners *learners, guint learner, gboolean is_removed)
{
  g_autoptr (GArray) present = damier_learners_list (learners, FALSE);
  g_autofree char *name = damier_learners_get_name (learners, learner);
  DamierLearnerRow *self = g_object_new (DAMIER_TYPE_LEARNER_ROW, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), name);
  if (present->len > 1 && learner == damier_learners_get_current (learners))
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self), _ ("Playing now"));
  offer (self->report_button, learner, !is_removed);
  offer (self->rename_button, learner, !is_removed);
  offer (self->remove_button, learner, !is_removed && present->len > 1);
  offer (self->back_button, learner, is_removed);
  return GTK_WIDGET (self);
}

static void
damier_learner_row_class_init (DamierLearnerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learners/learner-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLearnerRow, report_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnerRow, rename_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnerRow, remove_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnerRow, back_button);
}

static void
damier_learner_row_init (DamierLearnerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
