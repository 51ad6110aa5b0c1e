/* What a learner's progress keeps of a course. */

#include "../model/support.h"
#include "play/course-record.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course-record/the-best-stars-are-kept", test_the_best_stars_are_kept);
  g_test_add_func ("/course-record/a-lesson-resumes-at-its-first-unsolved-task",
                   test_a_lesson_resumes_at_its_first_unsolved_task);
  g_test_add_func ("/course-record/a-reset-is-of-one-course-and-can-be-undone",
                   test_a_reset_is_of_one_course_and_can_be_undone);
  return g_test_run ();
}
