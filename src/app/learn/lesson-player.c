#include "config.h"

#include "app/learn/lesson-player.h"

#include "app/task/task-view.h"
#include "app/widgets/focus.h"
#include "play/course-record.h"

#include <glib/gi18n.h>

struct _DamierLessonPlayer
{
  AdwBin parent_instance;

  DamierTaskView *view;
  GtkBox *steps;
  GtkButton *return_button;

  DamierProgress *progress;
  DamierTables *tables;
  const DamierLesson *lesson;
  guint index; /* of the task on show */
};

G_DEFINE_FINAL_TYPE (DamierLessonPlayer, damier_lesson_player, ADW_TYPE_BIN)

static gboolean
is_last (DamierLessonPlayer *self)
{
  return self->index + 1 == self->lesson->tasks->len;
}

static void
update_steps (DamierLessonPlayer *self)
{
  GtkWidget *step;

  while ((step = gtk_widget_get_first_child (GTK_WIDGET (self->steps))) != NULL)
    gtk_box_remove (self->steps, step);
  for (guint i = 0; i < self->lesson->tasks->len; i++)
    {
      step = adw_bin_new ();
      if (damier_record_get_stars (self->progress, self->lesson->tasks->pdata[i]) > 0)
        gtk_widget_add_css_class (step, "solved");
      if (i == self->index)
        gtk_widget_add_css_class (step, "current");
      gtk_box_append (self->steps, step);
    }
}

static DamierAttempt *
attempt_task (DamierLessonPlayer *self, guint index)
{
  return damier_attempt_new (self->lesson->tasks->pdata[index], self->tables);
}

/* A solved task is not come back to: the place is then the start of the next one. */
static void
save_place (DamierLessonPlayer *self)
{
  DamierAttempt *attempt = damier_task_view_get_attempt (self->view);
  g_autoptr (DamierAttempt) next = NULL;

  if (damier_attempt_is_solved (attempt) && !is_last (self))
    next = attempt_task (self, self->index + 1);
  damier_record_save_place (self->progress, self->lesson,
                            damier_attempt_is_solved (attempt) ? next : attempt);
}

static void
show_taken (DamierLessonPlayer *self, DamierAttempt *attempt)
{
  g_autofree char *subtitle = NULL;

  g_ptr_array_find (self->lesson->tasks, damier_attempt_get_task (attempt), &self->index);
  subtitle = g_strdup_printf (_ ("Task %u of %u"), self->index + 1, self->lesson->tasks->len);
  g_object_set (self->view, "title", self->lesson->title, "subtitle", subtitle, "has-previous",
                self->index > 0, "next-label",
                is_last (self) ? C_ ("task", "_Finish") : C_ ("task", "_Next"), NULL);
  damier_task_view_set_attempt (self->view, attempt);
  g_object_unref (attempt);
  update_steps (self);
  save_place (self);
}

static void
on_solved (DamierLessonPlayer *self, guint stars)
{
  damier_record_add_stars (self->progress, self->lesson->tasks->pdata[self->index], stars);
  update_steps (self);
}

static void
on_next (DamierLessonPlayer *self)
{
  if (!is_last (self))
    {
      show_taken (self, attempt_task (self, self->index + 1));
      return;
    }
  damier_record_save_place (self->progress, self->lesson, NULL);
  g_signal_emit_by_name (self, "finished");
}

static void
on_previous (DamierLessonPlayer *self)
{
  show_taken (self, attempt_task (self, self->index - 1));
}

static void
on_leave (DamierLessonPlayer *self)
{
  g_signal_emit_by_name (self, "leave");
}

void
damier_lesson_player_start (DamierLessonPlayer *self,
                            const DamierLesson *lesson,
                            const char *way_back)
{
  self->lesson = lesson;
  g_object_set (self->view, "rule", lesson->teaches[0] ?: "", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->return_button), way_back != NULL);
  if (way_back != NULL)
    gtk_button_set_label (self->return_button, way_back);
  show_taken (self, damier_record_resume (self->progress, lesson, self->tables));
}

void
damier_lesson_player_stop (DamierLessonPlayer *self)
{
  damier_task_view_set_attempt (self->view, NULL);
}

static gboolean
damier_lesson_player_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_LESSON_PLAYER (widget)->view));
}

void
damier_lesson_player_set_context (DamierLessonPlayer *self, DamierContext *context)
{
  self->progress = damier_context_get_progress (context);
  self->tables = damier_context_get_tables (context);
  damier_task_view_set_context (self->view, context);
}

static void
damier_lesson_player_class_init (DamierLessonPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = DAMIER_TYPE_LESSON_PLAYER;

  widget_class->grab_focus = damier_lesson_player_grab_focus;
  widget_class->focus = damier_focus_inside;
  g_signal_new ("finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("leave", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (DAMIER_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/lesson-player.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLessonPlayer, view);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonPlayer, steps);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonPlayer, return_button);
  gtk_widget_class_bind_template_callback (widget_class, save_place);
  gtk_widget_class_bind_template_callback (widget_class, on_solved);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
damier_lesson_player_init (DamierLessonPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
