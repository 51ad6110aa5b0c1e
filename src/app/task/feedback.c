#include "app/task/feedback.h"

#include "app/task/stars.h"
#include "app/widgets/wrapping.h"

struct _DamierFeedback
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *label;
  GtkWidget *extras;
  DamierStars *stars;
  GtkWidget *rule_button;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (DamierFeedback, damier_feedback, GTK_TYPE_BOX)

static const struct
{
  const char *style;
  const char *icon;
} tones[] = {
  [DAMIER_TONE_HINT] = { "hint", "damier-hint-symbolic" },
  [DAMIER_TONE_RIGHT] = { "right", "object-select-symbolic" },
  [DAMIER_TONE_WRONG] = { "wrong", "dialog-warning-symbolic" },
};

void
damier_feedback_say (DamierFeedback *self, DamierTone tone, const char *text)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "feedback", tones[tone].style, NULL });
  gtk_image_set_from_icon_name (self->icon, tones[tone].icon);
  damier_set_trimmed_text (self->label, text);
  gtk_widget_set_visible (self->extras, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->note), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), FALSE);
  gtk_widget_set_visible (self->rule_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

void
damier_feedback_add_rule (DamierFeedback *self, const char *rule)
{
  if (rule == NULL)
    return;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rule_button), "s", rule);
  gtk_widget_set_visible (self->rule_button, TRUE);
  gtk_widget_set_visible (self->extras, TRUE);
}

void
damier_feedback_add_stars (DamierFeedback *self, guint stars)
{
  damier_stars_set_earned (self->stars, stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), TRUE);
  gtk_widget_set_visible (self->extras, TRUE);
}

void
damier_feedback_add_note (DamierFeedback *self, const char *note)
{
  g_autofree char *notes = gtk_widget_get_visible (GTK_WIDGET (self->note))
                               ? g_strjoin (" ", gtk_label_get_text (self->note), note, NULL)
                               : g_strdup (note);

  damier_set_trimmed_text (self->note, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->note), notes != NULL);
}

static void
damier_feedback_class_init (DamierFeedbackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DAMIER_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/task/feedback.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierFeedback, icon);
  gtk_widget_class_bind_template_child (widget_class, DamierFeedback, label);
  gtk_widget_class_bind_template_child (widget_class, DamierFeedback, stars);
  gtk_widget_class_bind_template_child (widget_class, DamierFeedback, rule_button);
  gtk_widget_class_bind_template_child (widget_class, DamierFeedback, extras);
  gtk_widget_class_bind_template_child (widget_class, DamierFeedback, note);
}

static void
damier_feedback_init (DamierFeedback *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
