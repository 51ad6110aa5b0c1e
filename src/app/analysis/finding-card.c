#include "config.h"

#include "app/analysis/finding-card.h"

#include <glib/gi18n.h>

#include "app/analysis/lesson-link.h"
#include "play/wording.h"

struct _DamierFindingCard
{
  GtkBox parent_instance;

  GtkLabel *grade;
  GtkLabel *move;
  GtkLabel *drop;
  GtkLabel *sentence;
  GtkLabel *better;
  GtkButton *why_button;
  DamierLessonLink *lesson;
};

G_DEFINE_FINAL_TYPE (DamierFindingCard, damier_finding_card, GTK_TYPE_BOX)

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

static void
show_drop (DamierFindingCard *self, const DamierFinding *finding)
{
  g_autofree char *before = damier_format_chances (finding->chances_before);
  g_autofree char *after = damier_format_chances (finding->chances_after);
  g_autofree char *tooltip = g_strdup_printf (finding->position.to_move == DAMIER_BLACK
                                                  ? _ ("Black’s chances fall from %s to %s")
                                                  : _ ("White’s chances fall from %s to %s"),
                                              before, after);

  take_text (self->drop, g_strdup_printf ("%s → %s", before, after));

  /* A piece lost in a decided game changes no chances. */
  gtk_widget_set_visible (GTK_WIDGET (self->drop), !g_str_equal (before, after));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->drop), tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->drop), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tooltip, -1);
}

void
damier_finding_card_show (DamierFindingCard *self,
                          const DamierNode *node,
                          const DamierFinding *finding,
                          const DamierExplanation *why)
{
  g_autofree char *better =
      damier_format_line (finding->rules, &finding->position, &finding->better, 0, 1);

  gtk_label_set_text (self->grade, damier_grade_get_name (finding->grade));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->grade),
      (const char *[]){ "grade", damier_grade_get_style (finding->grade), NULL });
  take_text (self->move, damier_format_move (finding->rules, node));
  take_text (self->sentence, damier_explanation_describe (why));
  /* The sentence about a missed chance names the better move itself. */
  take_text (self->better, why->stance == DAMIER_STANCE_MISSED
                               ? g_strdup ("")
                               : g_strdup_printf (_ ("Better was %s."), better));
  show_drop (self, finding);
  damier_lesson_link_set_lesson (self->lesson, damier_explanation_get_lesson (why));
}

void
damier_finding_card_set_in_line (DamierFindingCard *self, gboolean is_in_line)
{
  gtk_button_set_label (self->why_button, is_in_line ? _ ("And Then?") : _ ("Show Why"));
}

char *
damier_finding_card_speak (DamierFindingCard *self)
{
  return g_strdup_printf ("%s. %s %s", gtk_label_get_text (self->grade),
                          gtk_label_get_text (self->sentence), gtk_label_get_text (self->better));
}

static void
damier_finding_card_class_init (DamierFindingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DAMIER_TYPE_LESSON_LINK);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/finding-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, grade);
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, move);
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, drop);
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, better);
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, why_button);
  gtk_widget_class_bind_template_child (widget_class, DamierFindingCard, lesson);
}

static void
damier_finding_card_init (DamierFindingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
