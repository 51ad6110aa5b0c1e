#include "config.h"

#include "app/analysis/lesson-link.h"

#include <glib/gi18n.h>

struct _DamierLessonLink
{
  GtkButton parent_instance;

  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (DamierLessonLink, damier_lesson_link, GTK_TYPE_BUTTON)

void
damier_lesson_link_set_lesson (DamierLessonLink *self, const DamierLesson *lesson)
{
  g_autofree char *title = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), lesson != NULL);
  if (lesson == NULL)
    return;

  title = g_strdup_printf (_ ("Lesson: %s"), lesson->title);
  gtk_label_set_text (self->title, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", lesson->id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
damier_lesson_link_class_init (DamierLessonLinkClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/lesson-link.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLessonLink, title);
}

static void
damier_lesson_link_init (DamierLessonLink *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
