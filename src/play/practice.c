#include "config.h"

#include "play/practice.h"

#include <glib/gi18n.h>

#define GROUP "Practice"

static guint
count_due (GArray *queue, guint today)
{
  guint n_due = 0;

  for (guint i = 0; i < queue->len; i++)
    n_due += damier_comeback_count_days_left (g_array_index (queue, DamierExercise, i).comeback,
                                              today) == 0;
  return n_due;
}

char *
damier_practice_describe_offer (DamierProgress *progress, const DamierRules *rules, guint today)
{
  g_autoptr (GArray) queue = damier_mistakes_list (progress, rules, today);
  guint n_due = count_due (queue, today);
  guint n = MIN (n_due, DAMIER_PRACTICE_LENGTH);

  if (n == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u thing that tripped you up is ready for another try.",
                                    "%u things that tripped you up are ready for another try.", n),
                          n);
}

static void
save_attempt (DamierPractice *self, DamierAttempt *attempt)
{
  g_autofree char *saved = damier_attempt_save (attempt);

  damier_progress_set_string (self->progress, GROUP, "attempt", saved);
  damier_progress_set_boolean (self->progress, GROUP, "recorded", self->is_recorded);
}

static DamierAttempt *
attempt_exercise (DamierPractice *self)
{
  g_autoptr (DamierTask) task = damier_exercise_pose (&self->exercise);

  return damier_attempt_new (task, self->tables);
}

/* Whatever is done with an exercise, it is no longer due today: so the next is always the first. */
static DamierAttempt *
pose_first_due (DamierPractice *self, const DamierRules *rules, guint today)
{
  g_autoptr (GArray) queue = damier_mistakes_list (self->progress, rules, today);
  DamierAttempt *attempt;

  self->total = MIN (self->total, self->number + count_due (queue, today));
  if (self->number >= self->total)
    {
      damier_practice_stop (self);
      return NULL;
    }

  self->number++;
  self->exercise = g_array_index (queue, DamierExercise, 0);
  self->is_recorded = FALSE;
  attempt = attempt_exercise (self);
  damier_progress_set_string (self->progress, GROUP, "game", rules->id);
  damier_progress_set_string (self->progress, GROUP, "exercise", self->exercise.id);
  damier_progress_set_int (self->progress, GROUP, "number", (int) self->number);
  damier_progress_set_int (self->progress, GROUP, "total", (int) self->total);
  save_attempt (self, attempt);
  return attempt;
}

DamierAttempt *
damier_practice_start (DamierPractice *self, const DamierRules *rules, guint today)
{
  self->number = 0;
  self->total = DAMIER_PRACTICE_LENGTH;
  return pose_first_due (self, rules, today);
}

static gboolean
record (DamierPractice *self, DamierTry try, guint today)
{
  if (self->is_recorded)
    return FALSE;
  self->is_recorded = TRUE;
  damier_mistakes_record (self->progress, &self->exercise, try, today);
  self->exercise.comeback = damier_comeback_after_try (self->exercise.comeback, try, today);
  return TRUE;
}

DamierAttempt *
damier_practice_next (DamierPractice *self, guint today)
{
  record (self, DAMIER_TRY_SKIPPED, today);
  return pose_first_due (self, self->exercise.rules, today);
}

static gboolean
find_exercise (DamierPractice *self, const DamierRules *rules, guint today)
{
  g_autofree char *id = damier_progress_get_string (self->progress, GROUP, "exercise");
  g_autoptr (GArray) queue = damier_mistakes_list (self->progress, rules, today);

  for (guint i = 0; i < queue->len; i++)
    if (g_strcmp0 (g_array_index (queue, DamierExercise, i).id, id) == 0)
      {
        self->exercise = g_array_index (queue, DamierExercise, i);
        return TRUE;
      }
  return FALSE;
}

static guint
read_count (DamierPractice *self, const char *key)
{
  int count = damier_progress_get_int (self->progress, GROUP, key, 1);

  return CLAMP (count, 1, DAMIER_PRACTICE_LENGTH);
}

DamierAttempt *
damier_practice_resume (DamierPractice *self, guint today)
{
  g_autofree char *game = damier_progress_get_string (self->progress, GROUP, "game");
  g_autofree char *saved = damier_progress_get_string (self->progress, GROUP, "attempt");
  const DamierRules *rules = damier_rules_find (game);
  g_autoptr (DamierAttempt) attempt = NULL;

  if (rules == NULL)
    return NULL;
  self->number = read_count (self, "number");
  self->total = MAX (self->number, read_count (self, "total"));
  self->is_recorded = damier_progress_get_boolean (self->progress, GROUP, "recorded");
  if (!find_exercise (self, rules, today))
    return pose_first_due (self, rules, today);

  /* A rule that has just been got right, or wrong, may have another task by now. */
  attempt = attempt_exercise (self);
  if ((!damier_attempt_restore (attempt, saved) && self->is_recorded) ||
      damier_attempt_is_solved (attempt))
    return pose_first_due (self, rules, today);
  return g_steal_pointer (&attempt);
}

/* A refused move costs nothing in a lesson, but here it may be the very mistake that came back. */
static gboolean
breaks_the_rule (const DamierExercise *exercise, DamierAttempt *attempt)
{
  return exercise->kind == DAMIER_EXERCISE_RULE &&
         damier_attempt_has_broken (attempt, exercise->rule);
}

gboolean
damier_practice_note (DamierPractice *self, DamierAttempt *attempt, guint today)
{
  gboolean is_clean =
      damier_attempt_is_clean (attempt) && !breaks_the_rule (&self->exercise, attempt);
  gboolean is_decided = (damier_attempt_is_solved (attempt) || !is_clean) &&
                        record (self, is_clean ? DAMIER_TRY_SOLVED : DAMIER_TRY_MISSED, today);

  save_attempt (self, attempt);
  return is_decided;
}

void
damier_practice_stop (DamierPractice *self)
{
  damier_progress_set_string (self->progress, GROUP, "game", NULL);
}

char *
damier_practice_describe_place (const DamierPractice *self)
{
  static const char *const formats[] = {
    [DAMIER_EXERCISE_RULE] = N_ ("%u of %u · A rule to remember"),
    [DAMIER_EXERCISE_MOVE] = N_ ("%u of %u · From one of your games"),
    [DAMIER_EXERCISE_PUZZLE] = N_ ("%u of %u · A puzzle that you missed"),
  };

  if (self->exercise.kind == DAMIER_EXERCISE_MOVE && self->exercise.retry.is_drilled)
    return g_strdup_printf (_ ("%u of %u · From one of your drills"), self->number, self->total);
  return g_strdup_printf (_ (formats[self->exercise.kind]), self->number, self->total);
}
