/* What a learner's progress keeps of a course. */

#include "../model/support.h"
#include "play/course-record.h"

#define GROUP "Course standard/"

/* The first lesson that has several tasks. */
static const DamierLesson *
find_lesson (const DamierRules *rules)
{
  const DamierLesson *lesson = damier_course_get (rules)->lessons->pdata[0];

  while (lesson->tasks->len < 2)
    lesson = damier_lesson_get_next (lesson);
  return lesson;
}

static void
solve (DamierProgress *progress, const DamierLesson *lesson, guint stars)
{
  for (guint i = 0; i < lesson->tasks->len; i++)
    damier_record_add_stars (progress, lesson->tasks->pdata[i], stars);
}

static void
test_the_best_stars_are_kept (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  const DamierLesson *lesson = find_lesson (STANDARD);

  damier_record_add_stars (progress, lesson->tasks->pdata[0], 3);
  g_assert_false (damier_record_score (progress, lesson).is_done);
  solve (progress, lesson, 2);
  g_assert_cmpuint (damier_record_get_stars (progress, lesson->tasks->pdata[0]), ==, 3);
  g_assert_cmpuint (damier_record_score (progress, lesson).stars, ==, 2);
}

static void
test_a_lesson_resumes_at_its_first_unsolved_task (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  const DamierLesson *lesson = find_lesson (RACE);
  g_autoptr (DamierAttempt) attempt = NULL;

  damier_record_add_stars (progress, lesson->tasks->pdata[0], 1);
  attempt = damier_record_resume (progress, lesson, NULL);
  g_assert_true (damier_attempt_get_task (attempt) == lesson->tasks->pdata[1]);

  damier_record_save_place (progress, lesson, attempt);
  g_assert_true (damier_record_find_next (progress, lesson->course) == lesson);
  damier_record_save_place (progress, lesson, NULL);
  g_assert_true (damier_record_find_next (progress, lesson->course) ==
                 damier_lesson_get_next (lesson));
}

static void
test_a_reset_is_of_one_course_and_can_be_undone (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autofree char *snapshot = NULL;

  solve (progress, find_lesson (STANDARD), 3);
  solve (progress, find_lesson (RACE), 3);
  snapshot = damier_record_reset (progress, damier_course_get (STANDARD));
  g_assert_false (damier_record_score (progress, find_lesson (STANDARD)).is_done);
  g_assert_true (damier_record_score (progress, find_lesson (RACE)).is_done);
  damier_progress_restore (progress, snapshot);
  g_assert_true (damier_record_score (progress, find_lesson (STANDARD)).is_done);
}

static void
assert_next (DamierProgress *progress, const char *id)
{
  g_assert_cmpstr (damier_record_find_next (progress, damier_course_get (STANDARD))->id, ==, id);
}

static void
test_demo (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  const DamierLesson *demo = damier_lesson_find ("standard-goal");

  assert_next (progress, "standard-goal");
  damier_record_save_step (progress, demo, 2);
  assert_next (progress, "standard-goal");
  g_assert_cmpuint (damier_record_get_step (progress, demo), ==, 2);

  damier_progress_set_int (progress, GROUP, "step", 99);
  g_assert_cmpuint (damier_record_get_step (progress, demo), ==, 0);

  damier_record_save_step (progress, demo, 5);
  damier_record_mark_done (progress, demo);
  assert_next (progress, "standard-steps");
  damier_record_save_place (progress, damier_lesson_get_next (demo), NULL);
  g_assert_cmpuint (damier_record_get_step (progress, demo), ==, 0);
}

static void
test_short_game (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  const DamierLesson *lesson = damier_course_find_short_game (damier_course_get (STANDARD));

  damier_record_save_place (progress, damier_lesson_find ("standard-crowning"), NULL);
  assert_next (progress, lesson->id);
  damier_record_save_place (progress, lesson, NULL);
  assert_next (progress, lesson->id);

  damier_record_note_short_game (progress, damier_rules_find ("stack-em"));
  assert_next (progress, lesson->id);
  damier_record_note_short_game (progress, STANDARD);
  assert_next (progress, damier_lesson_get_next (lesson)->id);

  g_free (damier_record_reset (progress, damier_course_get (STANDARD)));
  g_assert_false (damier_record_score (progress, lesson).is_done);
}

static void
test_game_on (void)
{
  const DamierRules *rules = STANDARD;
  const DamierLesson *lesson = damier_course_find_short_game (damier_course_get (STANDARD));
  g_autoptr (DamierGame) full = damier_game_new (rules, &rules->start);
  g_autoptr (DamierGame) game = damier_game_new (rules, &rules->short_start);

  g_assert_false (damier_record_is_game_on (NULL, lesson));
  g_assert_false (damier_record_is_game_on (full, lesson));
  g_assert_false (damier_record_is_game_on (game, damier_lesson_find ("stack-em-short-game")));
  g_assert_true (damier_record_is_game_on (game, lesson));
  damier_game_end (game, (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT });
  g_assert_false (damier_record_is_game_on (game, lesson));
}

/* As the first release left it, in the middle of a task that is now in another lesson. */
static void
test_moved_task (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  const DamierLesson *lesson = damier_lesson_find ("standard-no-choice");
  g_autoptr (DamierAttempt) attempt = NULL;

  damier_progress_set_int (progress, GROUP, "standard-steps/first", 3);
  damier_progress_set_int (progress, GROUP, "standard-must-jump/movers", 2);
  damier_progress_set_string (progress, GROUP, "lesson", "standard-must-jump");
  damier_progress_set_string (progress, GROUP, "task", "standard-must-jump/offer");

  g_assert_true (damier_record_score (progress, damier_lesson_find ("standard-goal")).is_done);
  g_assert_cmpuint (damier_record_score (progress, lesson).task_stars, ==, 2);
  assert_next (progress, lesson->id);
  attempt = damier_record_resume (progress, lesson, NULL);
  g_assert_cmpstr (damier_attempt_get_task (attempt)->id, ==, "standard-must-jump/offer");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course-record/the-best-stars-are-kept", test_the_best_stars_are_kept);
  g_test_add_func ("/course-record/a-lesson-resumes-at-its-first-unsolved-task",
                   test_a_lesson_resumes_at_its_first_unsolved_task);
  g_test_add_func ("/course-record/a-reset-is-of-one-course-and-can-be-undone",
                   test_a_reset_is_of_one_course_and_can_be_undone);
  g_test_add_func ("/course-record/the-demonstration-is-resumed-until-seen", test_demo);
  g_test_add_func ("/course-record/the-short-game-is-next-until-played", test_short_game);
  g_test_add_func ("/course-record/knows-a-short-game-in-progress", test_game_on);
  g_test_add_func ("/course-record/a-moved-task-keeps-its-stars-and-place", test_moved_task);
  return g_test_run ();
}
