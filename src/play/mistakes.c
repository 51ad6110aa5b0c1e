#include "play/mistakes.h"

#include "learn/puzzles/rule-task.h"
#include "model/players.h"
#include "play/training.h"

#define MOVES_PER_REVIEW 3

/* The count of a rule's refusals starts again after so many days without one. */
#define DAYS_TO_FORGIVE 14

static const char *const prefixes[] = {
  [DAMIER_EXERCISE_RULE] = "rule-",
  [DAMIER_EXERCISE_MOVE] = "move-",
  [DAMIER_EXERCISE_PUZZLE] = "puzzle-",
};

/* Those made under a choice come back among its game's. */
static char *
name_group (const DamierRules *rules)
{
  return g_strconcat ("Mistakes ", damier_rules_get_game (rules)->id, NULL);
}

static DamierExercise
make_exercise (DamierExerciseKind kind, const DamierRules *rules, const char *name, guint today)
{
  DamierExercise exercise = { kind, rules, .comeback = { 0, today } };

  g_snprintf (exercise.id, sizeof exercise.id, "%s%s", prefixes[kind], name);
  return exercise;
}

/* Reads the two numbers that begin a value, and returns what follows them; NULL if it is damaged.
 */
static char *
read_value (DamierProgress *progress, const char *group, const char *key, guint numbers[2])
{
  g_autofree char *text = damier_progress_get_string (progress, group, key);
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", 3);

  if (g_strv_length (words) < 3)
    return NULL;
  for (guint i = 0; i < 2; i++)
    {
      guint64 number;

      if (!g_ascii_string_to_unsigned (words[i], 10, 0, G_MAXINT, &number, NULL))
        return NULL;
      numbers[i] = (guint) number;
    }
  return g_strdup (words[2]);
}

static gboolean
read_exercise (DamierProgress *progress,
               const DamierRules *rules,
               const char *id,
               DamierExercise *exercise)
{
  g_autofree char *group = name_group (rules);
  guint numbers[2] = { 0 };
  g_autofree char *rest = read_value (progress, group, id, numbers);

  *exercise = (DamierExercise){ .rules = rules, .comeback = { numbers[0], numbers[1] } };
  if (rest == NULL || damier_comeback_is_learned (exercise->comeback) ||
      g_strlcpy (exercise->id, id, sizeof exercise->id) >= sizeof exercise->id)
    return FALSE;

  if (g_str_has_prefix (id, prefixes[DAMIER_EXERCISE_MOVE]))
    {
      exercise->kind = DAMIER_EXERCISE_MOVE;
      return damier_retry_read (&exercise->retry, rest) &&
             damier_rules_get_game (exercise->retry.rules) == damier_rules_get_game (rules);
    }
  if (!g_str_has_prefix (id, prefixes[DAMIER_EXERCISE_RULE]))
    return FALSE;
  exercise->kind = DAMIER_EXERCISE_RULE;
  exercise->rule = g_intern_string (id + strlen (prefixes[DAMIER_EXERCISE_RULE]));
  exercise->reason = g_intern_string (rest);
  return damier_rule_has_task (rules, exercise->rule);
}

static void
write_exercise (DamierProgress *progress, const DamierExercise *exercise)
{
  g_autofree char *group = name_group (exercise->rules);
  g_autofree char *rest = exercise->kind == DAMIER_EXERCISE_MOVE
                              ? damier_retry_write (&exercise->retry)
                              : g_strdup (exercise->reason);
  g_autofree char *text =
      g_strdup_printf ("%u %u %s", exercise->comeback.step, exercise->comeback.day, rest);

  damier_progress_set_string (progress, group, exercise->id, text);
}

static void
remove_exercise (DamierProgress *progress, const DamierExercise *exercise)
{
  g_autofree char *group = name_group (exercise->rules);

  damier_progress_set_string (progress, group, exercise->id, NULL);
}

static GArray *
list_rules_and_moves (DamierProgress *progress, const DamierRules *rules)
{
  g_autofree char *group = name_group (rules);
  g_auto (GStrv) ids = damier_progress_list_keys (progress, group);
  GArray *exercises = g_array_new (FALSE, FALSE, sizeof (DamierExercise));
  DamierExercise exercise;

  for (char **id = ids; *id != NULL; id++)
    if (read_exercise (progress, rules, *id, &exercise))
      g_array_append_val (exercises, exercise);
  return exercises;
}

/* Of two that are known as well, the older one. */
static gboolean
is_better_known (DamierComeback a, DamierComeback b)
{
  return a.step != b.step ? a.step > b.step : a.day < b.day;
}

static void
make_room_for_a_move (DamierProgress *progress, const DamierRules *rules)
{
  g_autoptr (GArray) exercises = list_rules_and_moves (progress, rules);
  const DamierExercise *best_known = NULL;
  guint n_moves = 0;

  for (guint i = 0; i < exercises->len; i++)
    {
      const DamierExercise *exercise = &g_array_index (exercises, DamierExercise, i);

      if (exercise->kind != DAMIER_EXERCISE_MOVE)
        continue;
      n_moves++;
      if (best_known == NULL || is_better_known (exercise->comeback, best_known->comeback))
        best_known = exercise;
    }
  if (n_moves >= DAMIER_MAX_QUEUED_MOVES)
    remove_exercise (progress, best_known);
}

void
damier_mistakes_add_move (DamierProgress *progress, const DamierRetry *retry, guint today)
{
  const DamierRules *rules = retry->rules;
  DamierPuzzle named = { .rules = rules, .start = retry->position };
  DamierExercise exercise;
  DamierExercise queued;

  damier_puzzle_identify (&named);
  exercise = make_exercise (DAMIER_EXERCISE_MOVE, rules, named.id, today);
  if (read_exercise (progress, rules, exercise.id, &queued))
    return;
  exercise.retry = *retry;
  make_room_for_a_move (progress, rules);
  write_exercise (progress, &exercise);
}

static int
compare_grades (gconstpointer a, gconstpointer b)
{
  return (int) ((const DamierMistake *) b)->grade - (int) ((const DamierMistake *) a)->grade;
}

void
damier_mistakes_add_review (DamierProgress *progress, DamierGame *game, guint today)
{
  g_autoptr (GArray) mistakes = NULL;

  if (!damier_game_has_computer (game))
    return;
  mistakes = damier_review_list_mistakes (game);
  g_array_sort (mistakes, compare_grades);
  for (guint i = 0; i < MIN (mistakes->len, MOVES_PER_REVIEW); i++)
    {
      const DamierMistake *mistake = &g_array_index (mistakes, DamierMistake, i);
      DamierRetry retry = { damier_game_get_rules (game), mistake->before, mistake->played,
                            mistake->better };

      if (mistake->grade >= DAMIER_GRADE_MISTAKE)
        damier_mistakes_add_move (progress, &retry, today);
    }
}

/* Returns whether the rule has now been broken often, and then counts from nothing again. */
static gboolean
count_refusal (DamierProgress *progress,
               const DamierRules *rules,
               const DamierRefusal *refusal,
               guint today)
{
  g_autofree char *group = g_strconcat ("Broken rules ", damier_rules_get_game (rules)->id, NULL);
  g_autofree char *squares = g_strdup_printf ("%" G_GINT64_MODIFIER "x", refusal->squares);
  guint numbers[2] = { 0 };
  g_autofree char *last_squares = read_value (progress, group, refusal->reason->rule, numbers);
  guint count = today - numbers[1] <= DAYS_TO_FORGIVE ? numbers[0] + 1 : 1;
  gboolean is_often = count >= DAMIER_OFTEN_BROKEN;
  g_autofree char *text = g_strdup_printf ("%u %u %s", is_often ? 0 : count, today, squares);

  if (numbers[1] == today && g_strcmp0 (last_squares, squares) == 0)
    return FALSE;
  damier_progress_set_string (progress, group, refusal->reason->rule, text);
  return is_often;
}

void
damier_mistakes_add_refusal (DamierProgress *progress,
                             const DamierRules *rules,
                             const DamierRefusal *refusal,
                             guint today)
{
  DamierExercise exercise;
  DamierExercise queued;

  if (refusal->reason->rule == NULL || !count_refusal (progress, rules, refusal, today))
    return;
  exercise = make_exercise (DAMIER_EXERCISE_RULE, rules, refusal->reason->rule, today);
  exercise.reason = refusal->reason->id;

  /* Breaking it again must not put off a rule that is about to come back. */
  if (!read_exercise (progress, rules, exercise.id, &queued) ||
      damier_comeback_count_days_left (queued.comeback, today) > 1)
    write_exercise (progress, &exercise);
}

static void
append_puzzles (GArray *exercises, DamierTrainer *trainer)
{
  g_autoptr (GPtrArray) owed = damier_trainer_list_owed (trainer);

  for (guint i = 0; i < owed->len; i++)
    {
      const DamierPuzzle *puzzle = owed->pdata[i];
      DamierExercise exercise =
          make_exercise (DAMIER_EXERCISE_PUZZLE, puzzle->rules, puzzle->id, 0);

      exercise.comeback = damier_trainer_get_comeback (trainer, puzzle);
      exercise.puzzle = puzzle;
      g_array_append_val (exercises, exercise);
    }
}

/* Among those that are due, the rules come first, then a person's own moves, the oldest first. */
static int
compare_exercises (gconstpointer first, gconstpointer second, gpointer today)
{
  const DamierExercise *a = first;
  const DamierExercise *b = second;
  int days = (int) damier_comeback_count_days_left (a->comeback, GPOINTER_TO_UINT (today)) -
             (int) damier_comeback_count_days_left (b->comeback, GPOINTER_TO_UINT (today));

  if (days != 0)
    return days;
  if (a->kind != b->kind)
    return (int) a->kind - (int) b->kind;
  return (int) a->comeback.day - (int) b->comeback.day;
}

GArray *
damier_mistakes_list (DamierProgress *progress, const DamierRules *rules, guint today)
{
  GArray *exercises = list_rules_and_moves (progress, rules);

  append_puzzles (exercises, damier_training_get_trainer (progress, rules));
  g_array_sort_with_data (exercises, compare_exercises, GUINT_TO_POINTER (today));
  return exercises;
}

void
damier_mistakes_record (DamierProgress *progress,
                        const DamierExercise *exercise,
                        DamierTry try,
                        guint today)
{
  DamierExercise next = *exercise;

  next.comeback = damier_comeback_after_try (exercise->comeback, try, today);
  if (exercise->kind == DAMIER_EXERCISE_PUZZLE)
    damier_trainer_record (damier_training_get_trainer (progress, exercise->rules),
                           exercise->puzzle, try, today);
  else if (damier_comeback_is_learned (next.comeback))
    remove_exercise (progress, exercise);
  else
    write_exercise (progress, &next);
}

DamierTask *
damier_exercise_pose (const DamierExercise *self)
{
  if (self->kind == DAMIER_EXERCISE_PUZZLE)
    return damier_puzzle_pose (self->puzzle);
  if (self->kind == DAMIER_EXERCISE_MOVE)
    return damier_retry_pose (&self->retry);
  return damier_task_ref (
      damier_rule_choose_task (self->rules, self->rule, self->reason, self->comeback.step));
}
