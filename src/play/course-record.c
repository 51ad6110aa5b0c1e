#include "play/course-record.h"

/* A course's group holds the stars of each task under its id, whether each lesson with no tasks is
 * done under its own, and these. */
#define LESSON_KEY "lesson"
#define TASK_KEY "task"
#define ATTEMPT_KEY "attempt"
#define STEP_KEY "step"

/* The final slash keeps one game's id from being the start of another's. */
static char *
group_of (const DamierRules *rules)
{
  return g_strdup_printf ("Course %s/", damier_rules_get_game (rules)->id);
}

static char *
get_place (DamierProgress *progress, const DamierCourse *course, const char *key)
{
  g_autofree char *group = group_of (course->rules);

  return damier_progress_get_string (progress, group, key);
}

guint
damier_record_get_stars (DamierProgress *progress, const DamierTask *task)
{
  g_autofree char *group = group_of (task->rules);
  int stars = damier_progress_get_int (progress, group, task->id, 0);

  return CLAMP (stars, 0, DAMIER_MAX_STARS);
}

void
damier_record_add_stars (DamierProgress *progress, const DamierTask *task, guint stars)
{
  g_autofree char *group = group_of (task->rules);

  if (stars > damier_record_get_stars (progress, task))
    damier_progress_set_int (progress, group, task->id, (int) stars);
}

void
damier_record_mark_done (DamierProgress *progress, const DamierLesson *lesson)
{
  g_autofree char *group = group_of (lesson->course->rules);

  damier_progress_set_boolean (progress, group, lesson->id, TRUE);
}

void
damier_record_note_short_game (DamierProgress *progress, const DamierRules *rules)
{
  const DamierLesson *lesson = damier_course_find_short_game (damier_course_get (rules));

  if (lesson != NULL)
    damier_record_mark_done (progress, lesson);
}

gboolean
damier_record_is_game_on (DamierGame *game, const DamierLesson *lesson)
{
  return game != NULL && damier_game_get_rules (game) == lesson->course->rules &&
         damier_game_is_short (game) &&
         damier_game_get_final_outcome (game).result == DAMIER_RESULT_NONE;
}

/* One who is past the demonstration is not sent back to it, even if it came with a later release.
 */
static gboolean
is_marked_done (DamierProgress *progress, const DamierLesson *lesson)
{
  g_autofree char *group = group_of (lesson->course->rules);

  return damier_progress_get_boolean (progress, group, lesson->id) ||
         (lesson->kind == DAMIER_LESSON_DEMO &&
          damier_record_score (progress, damier_lesson_get_next (lesson)).tasks_solved > 0);
}

DamierLessonScore
damier_record_score (DamierProgress *progress, const DamierLesson *lesson)
{
  DamierLessonScore score = { 0 };

  if (lesson->kind != DAMIER_LESSON_TASKS)
    return (DamierLessonScore){ .is_done = is_marked_done (progress, lesson) };

  for (guint i = 0; i < lesson->tasks->len; i++)
    {
      guint stars = damier_record_get_stars (progress, lesson->tasks->pdata[i]);

      score.task_stars += stars;
      score.tasks_solved += stars > 0;
    }
  score.is_done = score.tasks_solved > 0 && score.tasks_solved == lesson->tasks->len;
  score.stars = score.is_done ? score.task_stars / score.tasks_solved : 0;
  return score;
}

void
damier_record_save_place (DamierProgress *progress,
                          const DamierLesson *lesson,
                          DamierAttempt *attempt)
{
  g_autofree char *group = group_of (lesson->course->rules);
  g_autofree char *saved = attempt != NULL ? damier_attempt_save (attempt) : NULL;

  damier_progress_set_string (progress, group, LESSON_KEY, lesson->id);
  damier_progress_set_string (progress, group, TASK_KEY,
                              attempt != NULL ? damier_attempt_get_task (attempt)->id : NULL);
  damier_progress_set_string (progress, group, ATTEMPT_KEY, saved);
  damier_progress_set_string (progress, group, STEP_KEY, NULL);
}

guint
damier_record_get_step (DamierProgress *progress, const DamierLesson *lesson)
{
  g_autofree char *group = group_of (lesson->course->rules);
  int step = damier_progress_get_int (progress, group, STEP_KEY, 0);

  return step > 0 && (guint) step < lesson->steps->len ? (guint) step : 0;
}

void
damier_record_save_step (DamierProgress *progress, const DamierLesson *lesson, guint step)
{
  g_autofree char *group = group_of (lesson->course->rules);

  damier_record_save_place (progress, lesson, NULL);
  damier_progress_set_int (progress, group, STEP_KEY, (int) step);
}

static DamierAttempt *
restore_attempt (DamierProgress *progress,
                 const DamierLesson *lesson,
                 const DamierTask *task,
                 DamierTables *tables)
{
  g_autofree char *saved = get_place (progress, lesson->course, ATTEMPT_KEY);
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, tables);

  if (saved != NULL && damier_attempt_restore (attempt, saved) &&
      damier_attempt_is_solved (attempt))
    return damier_attempt_new (task, tables);
  return g_steal_pointer (&attempt);
}

DamierAttempt *
damier_record_resume (DamierProgress *progress, const DamierLesson *lesson, DamierTables *tables)
{
  g_autofree char *left_at = get_place (progress, lesson->course, TASK_KEY);
  const DamierTask *unsolved = NULL;

  for (guint i = 0; i < lesson->tasks->len; i++)
    {
      const DamierTask *task = lesson->tasks->pdata[i];

      if (g_strcmp0 (task->id, left_at) == 0)
        return restore_attempt (progress, lesson, task, tables);
      if (unsolved == NULL && damier_record_get_stars (progress, task) == 0)
        unsolved = task;
    }
  return damier_attempt_new (unsolved != NULL ? unsolved : lesson->tasks->pdata[0], tables);
}

/* The task may be in another lesson than when the place was saved. */
const DamierLesson *
damier_record_find_last (DamierProgress *progress, const DamierCourse *course)
{
  g_autofree char *id = get_place (progress, course, LESSON_KEY);
  g_autofree char *task = get_place (progress, course, TASK_KEY);

  return damier_course_find_task (course, task) ?: damier_lesson_find (id);
}

/* Goes on from the last lesson visited, so that one that was skipped comes up only at the end. */
const DamierLesson *
damier_record_find_next (DamierProgress *progress, const DamierCourse *course)
{
  g_autofree char *task = get_place (progress, course, TASK_KEY);
  const DamierLesson *last = damier_record_find_last (progress, course);
  guint first = 0;

  if (last != NULL && g_ptr_array_find (course->lessons, last, &first) && task == NULL &&
      last->kind == DAMIER_LESSON_TASKS)
    first++;
  for (guint i = 0; i < course->lessons->len; i++)
    {
      const DamierLesson *lesson = course->lessons->pdata[(first + i) % course->lessons->len];

      if (!damier_record_score (progress, lesson).is_done)
        return lesson;
    }
  return NULL;
}

char *
damier_record_reset (DamierProgress *progress, const DamierCourse *course)
{
  g_autofree char *group = group_of (course->rules);

  return damier_progress_reset (progress, group);
}
