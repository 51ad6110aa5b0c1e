#include "config.h"

#include "app/puzzles/puzzle-player.h"

#include "app/application.h"
#include "app/focus.h"
#include "app/learn/task-view.h"
#include "app/puzzles/training.h"
#include "app/settings.h"
#include "learn/course.h"

#include <glib/gi18n.h>

#define GROUP DAMIER_PUZZLES_PAGE_GROUP

struct _DamierPuzzlePlayer
{
  AdwBin parent_instance;

  DamierTaskView *view;
  GtkWidget *lesson_button;
  GtkLabel *lesson_label;

  DamierProgress *progress;
  DamierTrainer *trainer;
  const char *series; /* interned */
  const DamierPuzzle *puzzle;
  guint day;            /* when it was posed: midnight does not take a day's puzzle away */
  gboolean is_recorded; /* only the first outcome counts */
  int change;           /* of the level, by that outcome */
};

G_DEFINE_FINAL_TYPE (DamierPuzzlePlayer, damier_puzzle_player, ADW_TYPE_BIN)

static gboolean
is_in (DamierPuzzlePlayer *self, const char *series)
{
  return g_str_equal (self->series, series);
}

static const DamierPuzzle *
choose_puzzle (DamierPuzzlePlayer *self)
{
  guint today = damier_training_get_today ();

  if (is_in (self, DAMIER_SERIES_DAILY))
    return damier_trainer_get_daily (self->trainer, today);
  if (is_in (self, DAMIER_SERIES_MISSED))
    return damier_trainer_choose_missed (self->trainer);
  return damier_trainer_choose (self->trainer, damier_theme_find (self->series), today);
}

/* The theme would give the answer away, so it waits until the end unless the solver chose it. */
static const char *
choose_title (DamierPuzzlePlayer *self)
{
  if (is_in (self, DAMIER_SERIES_DAILY))
    return _ ("Puzzle of the Day");
  if (is_in (self, self->puzzle->theme->id))
    return damier_theme_get_name (self->puzzle->theme);
  if (!self->is_recorded && damier_trainer_is_owed (self->trainer, self->puzzle))
    return _ ("Second Chance");
  return _ ("Puzzle");
}

static void
update_subtitle (DamierPuzzlePlayer *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  /* Translators: %s is the difficulty of the puzzle. */
  g_string_printf (text, _ ("%s · Your level: %u"), damier_rating_describe (self->puzzle->rating),
                   damier_trainer_get_level (self->trainer));
  if (self->change != 0)
    g_string_append_printf (text, "\u00a0(%s%d)", self->change > 0 ? "+" : "−", ABS (self->change));
  g_object_set (self->view, "subtitle", text->str, NULL);
}

static void
offer_lesson (DamierPuzzlePlayer *self, gboolean is_solved)
{
  const DamierLesson *lesson =
      is_solved ? damier_course_find_theme (damier_course_get (self->puzzle->rules),
                                            self->puzzle->theme->id)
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
record (DamierPuzzlePlayer *self, DamierTry try)
{
  if (self->is_recorded)
    return;
  self->is_recorded = TRUE;
  self->change =
      damier_trainer_record (self->trainer, self->puzzle, try, damier_training_get_today ());
  damier_progress_set_boolean (self->progress, GROUP, "recorded", TRUE);
  update_subtitle (self);
  if (self->change < 0)
    damier_task_view_add_note (self->view,
                               _ ("Your level dips a little, to bring easier puzzles."));
}

static void
on_changed (DamierPuzzlePlayer *self)
{
  DamierAttempt *attempt = damier_task_view_get_attempt (self->view);
  gboolean is_solved = damier_attempt_is_solved (attempt);

  if (!damier_attempt_is_clean (attempt))
    record (self, DAMIER_TRY_MISSED);
  else if (is_solved)
    record (self, DAMIER_TRY_SOLVED);
  if (is_solved && self->puzzle == damier_trainer_get_daily (self->trainer, self->day))
    damier_trainer_finish_daily (self->trainer, self->day);
  if (is_solved && !is_in (self, DAMIER_SERIES_DAILY))
    g_object_set (self->view, "title", damier_theme_get_name (self->puzzle->theme), NULL);
  offer_lesson (self, is_solved);
  damier_training_save_attempt (self->progress, attempt);
}

static DamierAttempt *
attempt_puzzle (const DamierPuzzle *puzzle)
{
  g_autoptr (DamierTask) task = damier_puzzle_pose (puzzle);

  return damier_attempt_new (task, NULL);
}

static void
show (DamierPuzzlePlayer *self, DamierAttempt *attempt, gboolean is_recorded)
{
  self->day = damier_training_get_today ();
  self->is_recorded = is_recorded;
  self->change = 0;
  g_object_set (self->view, "title", choose_title (self), NULL);
  update_subtitle (self);
  offer_lesson (self, FALSE);
  damier_task_view_set_attempt (self->view, attempt);

  damier_progress_set_string (self->progress, GROUP, "game", self->puzzle->rules->id);
  damier_progress_set_string (self->progress, GROUP, "series", self->series);
  damier_progress_set_string (self->progress, GROUP, "puzzle", self->puzzle->id);
  damier_progress_set_boolean (self->progress, GROUP, "recorded", is_recorded);
  damier_training_save_attempt (self->progress, attempt);
}

/* A series has ended when it has nothing but the puzzle just played. */
static gboolean
show_next (DamierPuzzlePlayer *self)
{
  const DamierPuzzle *puzzle = choose_puzzle (self);
  g_autoptr (DamierAttempt) attempt = NULL;

  if (puzzle == NULL || puzzle == self->puzzle)
    return FALSE;
  self->puzzle = puzzle;
  attempt = attempt_puzzle (puzzle);
  show (self, attempt, FALSE);
  return TRUE;
}

static void
on_leave (DamierPuzzlePlayer *self)
{
  g_signal_emit_by_name (self, "leave");
}

static void
on_next (DamierPuzzlePlayer *self)
{
  record (self, DAMIER_TRY_SKIPPED);
  if (!show_next (self))
    on_leave (self);
}

/* The other places follow the game last chosen, and an open puzzle is such a choice. */
static void
choose_game (DamierPuzzlePlayer *self)
{
  if (self->puzzle != NULL)
    damier_settings_set_rules (self->puzzle->rules);
}

static void
set_series (DamierPuzzlePlayer *self, const DamierRules *rules, const char *series)
{
  self->trainer = damier_training_get_trainer (self->progress, rules);
  self->series = g_intern_string (series);
  self->puzzle = NULL;
  g_object_set (self->view, "next-label",
                is_in (self, DAMIER_SERIES_DAILY) ? C_ ("task", "_Finish") : _ ("_Next Puzzle"),
                NULL);
}

gboolean
damier_puzzle_player_start (DamierPuzzlePlayer *self, const DamierRules *rules, const char *series)
{
  set_series (self, rules, series);
  return show_next (self);
}

gboolean
damier_puzzle_player_resume (DamierPuzzlePlayer *self)
{
  g_autofree char *game = damier_progress_get_string (self->progress, GROUP, "game");
  g_autofree char *series = damier_progress_get_string (self->progress, GROUP, "series");
  g_autofree char *id = damier_progress_get_string (self->progress, GROUP, "puzzle");
  const DamierRules *rules = game != NULL ? damier_rules_find (game) : NULL;
  g_autoptr (DamierAttempt) attempt = NULL;

  if (rules == NULL || series == NULL)
    return FALSE;
  set_series (self, rules, series);
  self->puzzle = damier_trainer_find (self->trainer, id);
  if (self->puzzle == NULL ||
      (is_in (self, DAMIER_SERIES_DAILY) && self->puzzle != choose_puzzle (self)))
    return show_next (self);

  attempt = attempt_puzzle (self->puzzle);
  damier_training_restore_attempt (self->progress, attempt);
  if (damier_attempt_is_solved (attempt))
    return show_next (self);
  show (self, attempt, damier_progress_get_boolean (self->progress, GROUP, "recorded"));
  return TRUE;
}

void
damier_puzzle_player_stop (DamierPuzzlePlayer *self)
{
  damier_task_view_set_attempt (self->view, NULL);
}

static gboolean
damier_puzzle_player_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_PUZZLE_PLAYER (widget)->view));
}

static void
damier_puzzle_player_class_init (DamierPuzzlePlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_puzzle_player_grab_focus;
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
  self->progress = damier_application_get_progress (DAMIER_APPLICATION_DEFAULT);
  gtk_widget_init_template (GTK_WIDGET (self));
}
