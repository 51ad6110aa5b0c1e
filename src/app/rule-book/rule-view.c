#include "config.h"

#include "app/rule-book/rule-view.h"

#include "app/rule-book/diagram-view.h"
#include "learn/course.h"

#include <glib/gi18n.h>

struct _DamierRuleView
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkLabel *title;
  GtkWidget *ours;
  GtkLabel *ours_reason;
  GtkLabel *text;
  GtkFlowBox *diagrams;
  GtkWidget *lesson_button;
  GtkLabel *lesson_label;
};

G_DEFINE_FINAL_TYPE (DamierRuleView, damier_rule_view, GTK_TYPE_BOX)

static void
show_if_any (GtkLabel *label, gpointer container, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (container, text != NULL);
}

static void
show_text (DamierRuleView *self, const DamierRuleSection *section)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < section->paragraphs->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "",
                            (const char *) section->paragraphs->pdata[i]);
  gtk_label_set_text (self->text, text->str);
  gtk_label_set_text (self->title, section->title);
  /* The page says which game it is, so "S3" is rule 3. */
  show_if_any (self->number, self->number, section->rule != NULL ? section->rule + 1 : NULL);
  show_if_any (self->ours_reason, self->ours, section->ours);
}

/* The rule takes the focus, so that Tab reads the book out rule by rule. */
static void
describe (DamierRuleView *self, const DamierRuleSection *section)
{
  g_autofree char *ours =
      section->ours != NULL ? g_strdup_printf ("%s. %s ", _ ("Our addition"), section->ours) : NULL;
  g_autofree char *description =
      g_strconcat (ours != NULL ? ours : "", gtk_label_get_text (self->text), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  section->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                  -1);
}

static void
link_lesson (DamierRuleView *self, const DamierLesson *lesson)
{
  g_autofree char *label = g_strdup_printf (_ ("Try the lesson “%s”"), lesson->title);

  show_if_any (self->lesson_label, self->lesson_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->lesson_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->lesson_button), "s", lesson->id);
}

GtkWidget *
damier_rule_view_new (GSettings *settings, const DamierRuleSection *section)
{
  DamierRuleView *self = g_object_new (DAMIER_TYPE_RULE_VIEW, NULL);
  const DamierRules *rules = section->rules;
  const DamierLesson *lesson =
      section->rule != NULL ? damier_course_find_rule (damier_course_get (rules), section->rule)
                            : NULL;

  show_text (self, section);
  describe (self, section);
  for (guint i = 0; i < section->diagrams->len; i++)
    gtk_flow_box_append (self->diagrams,
                         damier_diagram_view_new (settings, rules, section->diagrams->pdata[i]));
  gtk_flow_box_set_max_children_per_line (self->diagrams, CLAMP (section->diagrams->len, 1, 2));
  gtk_widget_set_visible (GTK_WIDGET (self->diagrams), section->diagrams->len > 0);
  if (lesson != NULL)
    link_lesson (self, lesson);
  return GTK_WIDGET (self);
}

static void
damier_rule_view_class_init (DamierRuleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  /* A GtkBox lets Tab stop only on its children. */
  widget_class->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/rule-book/rule-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, number);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, title);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, ours);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, ours_reason);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, text);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, diagrams);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, DamierRuleView, lesson_label);
}

static void
damier_rule_view_init (DamierRuleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
