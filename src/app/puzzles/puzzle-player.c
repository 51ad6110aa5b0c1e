#include "config.h"

#include "app/puzzles/puzzle-player.h"

#include "app/task/task-view.h"
#include "app/widgets/focus.h"
#include "learn/course.h"
#include "play/puzzle-series.h"
#include "play/training.h"

#include <glib/gi18n.h>

struct _DamierPuzzlePlayer
{
  AdwBin parent_instance;

  DamierTaskView *view;
  GtkWidget *lesson_button;
  GtkLabel *lesson_label;

  DamierContext *context;
  DamierPuzzleSeries series;
};

G_DEFINE_FINAL_TYPE (DamierPuzzlePlayer, damier_puzzle_player, ADW_TYPE_BIN)

static void
update_subtitle (DamierPuzzlePlayer *self)
{
  g_autofree char *text = damier_puzzle_series_describe_level (&self->series);

  g_object_set (self->view, "subtitle", text, NULL);
}

static void
offer_lesson (DamierPuzzlePlayer *self, gboolean is_solved)
{
  const DamierLesson *lesson =
      is_solved ? damier_course_find_theme (damier_course_get (self->series.puzzle->rules),
                                            self->series.puzzle->theme->id)
                : NULL;
  g_autofree char *label =
      lesson != NULL ? g_strdup_printf (_ ("Lesson: %s"), lesson->title) : NULL;

  gtk_widget_set_visible (self->lesson_button, lesson != NULL);
  if (lesson == NULL)
    return;
  gtk_label_set_text (self->lesson_label, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->lesson_button), "s", lesson->id);
}

static void
on_changed (DamierPuzzlePlayer *self)
{
  DamierAttempt *attempt = damier_task_view_get_attempt (self->view);
  gboolean is_solved = damier_attempt_is_solved (attempt);
  guint today = damier_training_get_today ();
  g_autofree char *note = NULL;

  if (damier_puzzle_series_note (&self->series, attempt, today))
    note = damier_puzzle_series_describe_outcome (&self->series, today);
  if (note != NULL)
    damier_task_view_add_note (self->view, note);
  if (is_solved)
    g_object_set (self->view, "title", damier_puzzle_series_get_title (&self->series, TRUE), NULL);
  update_subtitle (self);
  offer_lesson (self, is_solved);
}

/* Takes `attempt`. FALSE when there is none. */
static gboolean
show (DamierPuzzlePlayer *self, DamierAttempt *attempt)
{
  if (attempt == NULL)
    return FALSE;

  g_object_set (
      self->view, "title", damier_puzzle_series_get_title (&self->series, FALSE), "next-label",
      damier_puzzle_series_is (&self->series, DAMIER_SERIES_DAILY) ? C_ ("task", "_Finish")
                                                                   : _ ("_Next Puzzle"),
      NULL);
  update_subtitle (self);
  offer_lesson (self, FALSE);
  damier_task_view_set_attempt (self->view, attempt);
  g_object_unref (attempt);
  return TRUE;
}

static gboolean
show_next (DamierPuzzlePlayer *self)
{
  return show (self, damier_puzzle_series_next (&self->series, damier_training_get_today ()));
}

static void
on_leave (DamierPuzzlePlayer *self)
{
  g_signal_emit_by_name (self, "leave");
}

static void
on_next (DamierPuzzlePlayer *self)
{
  if (!show_next (self))
    on_leave (self);
}

/* The other places follow the game last chosen, and an open puzzle is such a choice. */
static void
choose_game (DamierPuzzlePlayer *self)
{
  if (self->series.puzzle != NULL)
    damier_context_set_rules (self->context, self->series.puzzle->rules);
}

gboolean
damier_puzzle_player_start (DamierPuzzlePlayer *self, const DamierRules *rules, const char *series)
{
  damier_puzzle_series_init (&self->series, damier_context_get_progress (self->context), rules,
                             series);
  return show_next (self);
}

gboolean
damier_puzzle_player_resume (DamierPuzzlePlayer *self)
{
  return show (self, damier_puzzle_series_resume (&self->series,
                                                  damier_context_get_progress (self->context),
                                                  damier_training_get_today ()));
}

void
damier_puzzle_player_stop (DamierPuzzlePlayer *self)
{
  damier_task_view_set_attempt (self->view, NULL);
}

void
damier_puzzle_player_set_context (DamierPuzzlePlayer *self, DamierContext *context)
{
  self->context = context;
  damier_task_view_set_context (self->view, context);
}

static void
damier_puzzle_player_class_init (DamierPuzzlePlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_grab_focus_in_bin;
  widget_class->focus = damier_focus_inside;
  g_signal_new ("leave", DAMIER_TYPE_PUZZLE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (DAMIER_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/puzzles/puzzle-player.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlePlayer, view);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlePlayer, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlePlayer, lesson_label);
  gtk_widget_class_bind_template_callback (widget_class, choose_game);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
damier_puzzle_player_init (DamierPuzzlePlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
