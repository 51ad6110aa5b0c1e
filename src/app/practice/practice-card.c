#include "app/practice/practice-card.h"

#include "play/practice.h"
#include "play/training.h"

struct _DamierPracticeCard
{
  GtkBox parent_instance;

  GtkLabel *offer;
};

G_DEFINE_FINAL_TYPE (DamierPracticeCard, damier_practice_card, GTK_TYPE_BOX)

void
damier_practice_card_update (DamierPracticeCard *self,
                             DamierProgress *progress,
                             const DamierRules *rules)
{
  g_autofree char *text =
      damier_practice_describe_offer (progress, rules, damier_training_get_today ());

  gtk_label_set_text (self->offer, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
on_start_clicked (DamierPracticeCard *self)
{
  g_signal_emit_by_name (self, "start");
}

static void
damier_practice_card_class_init (DamierPracticeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("start", DAMIER_TYPE_PRACTICE_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/practice/practice-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPracticeCard, offer);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
}

static void
damier_practice_card_init (DamierPracticeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
