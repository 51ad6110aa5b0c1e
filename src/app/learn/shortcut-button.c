#include "app/learn/shortcut-button.h"

void
damier_shortcut_button_show (GtkButton *button, const DamierCourse *course)
{
  const DamierLesson *lesson = course != NULL ? damier_course_find_shortcut (course) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (button), lesson != NULL);
  if (lesson == NULL)
    return;
  gtk_button_set_label (button, lesson->shortcut);
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "learn.open");
}
