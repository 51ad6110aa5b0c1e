#include "config.h"

#include "app/learn/course-meter.h"

#include <glib/gi18n.h>

struct _DamierCourseMeter
{
  GtkBox parent_instance;

  GtkProgressBar *bar;
  GtkLabel *totals;
};

G_DEFINE_FINAL_TYPE (DamierCourseMeter, damier_course_meter, GTK_TYPE_BOX)

void
damier_course_meter_show (DamierCourseMeter *self,
                          DamierProgress *progress,
                          const DamierCourse *course)
{
  guint n_lessons = course->lessons->len;
  g_autofree char *totals = NULL;
  guint done = 0, stars = 0, n_tasks = 0;

  for (guint i = 0; i < n_lessons; i++)
    {
      const DamierLesson *lesson = course->lessons->pdata[i];
      DamierLessonScore score = damier_record_score (progress, lesson);

      done += score.is_done ? 1 : 0;
      stars += score.task_stars;
      n_tasks += lesson->tasks->len;
    }
  totals = g_strdup_printf (_ ("Lessons: %u of %u · Stars: %u of %u"), done, n_lessons, stars,
                            n_tasks * DAMIER_MAX_STARS);
  gtk_label_set_text (self->totals, totals);
  gtk_progress_bar_set_fraction (self->bar, (double) done / MAX (n_lessons, 1));
}

static void
damier_course_meter_class_init (DamierCourseMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/course-meter.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMeter, bar);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMeter, totals);
}

static void
damier_course_meter_init (DamierCourseMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
