#include "support.h"

#include "rules/notation.h"
#include "rules/walk.h"

/* The whole solution of any task but a long ending. */
#define MOVES_HINTED 6

GPtrArray *
list_lessons (void)
{
  GPtrArray *lessons = g_ptr_array_new ();

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    g_ptr_array_extend (lessons, damier_course_get (*rules)->lessons, NULL, NULL);
  return lessons;
}

GPtrArray *
list_tasks (void)
{
  g_autoptr (GPtrArray) lessons = list_lessons ();
  GPtrArray *tasks = g_ptr_array_new ();

  for (guint i = 0; i < lessons->len; i++)
    g_ptr_array_extend (tasks, ((DamierLesson *) lessons->pdata[i])->tasks, NULL, NULL);
  return tasks;
}

const DamierTask *
find_task (const char *id)
{
  g_autoptr (GPtrArray) tasks = list_tasks ();

  for (guint i = 0; i < tasks->len; i++)
    if (g_str_equal (((DamierTask *) tasks->pdata[i])->id, id))
      return tasks->pdata[i];
  g_error ("There is no task “%s”", id);
}

DamierTables *
get_tables (void)
{
  static DamierTables *tables;

  if (tables == NULL)
    {
      tables = damier_tables_new (g_test_get_filename (G_TEST_BUILT, "lesson-tables", NULL));
      g_assert_true (damier_tables_load (tables, &damier_standard_rules, NULL));
    }
  return tables;
}

DamierVerdict *
play_text (DamierAttempt *attempt, const char *written)
{
  DamierMove move;

  g_assert_true (damier_move_parse (&move, damier_attempt_get_task (attempt)->rules, written));
  return damier_attempt_play (attempt, &move, NULL, NULL);
}

GArray *
list_solution (const DamierTask *task)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, get_tables ());
  GArray *plies = g_array_new (FALSE, FALSE, sizeof (DamierPly));

  while (!damier_attempt_is_solved (attempt))
    {
      g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, NULL, NULL, NULL);

      g_assert_cmpint (verdict->kind, !=, DAMIER_VERDICT_MISSED);
      g_array_append_vals (plies, verdict->line->data, verdict->line->len);
    }
  return plies;
}

gboolean
has_lesser_jump (const DamierRules *rules, const DamierPosition *position)
{
  DamierRefusal refusal;
  DamierWalk walk;

  DAMIER_FOR_EACH_SQUARE (start, position->pieces[position->to_move])
    DAMIER_FOR_EACH_SQUARE (end, rules->squares)
      if (damier_walk_lift (&walk, rules, position, start, NULL) &&
          !damier_walk_hop (&walk, end, &refusal) &&
          g_str_equal (refusal.reason->id, "must-take-most"))
        return TRUE;
  return FALSE;
}

static void
add_text (GPtrArray *texts, const char *text)
{
  if (text != NULL)
    g_ptr_array_add (texts, g_strdup (text));
}

static void
add_hints (GPtrArray *texts, DamierAttempt *attempt)
{
  for (DamierHintStep step = DAMIER_HINT_IDEA; step <= DAMIER_HINT_MOVE; step++)
    {
      g_autoptr (DamierHint) hint = damier_attempt_hint (attempt, NULL, NULL);

      add_text (texts, hint->text);
    }
}

static void
add_refusals (GPtrArray *texts, const DamierTask *task)
{
  DamierRefusal refusal;

  DAMIER_FOR_EACH_SQUARE (from, damier_position_occupied (&task->start))
    DAMIER_FOR_EACH_SQUARE (to, task->rules->squares)
      if (!damier_rules_play (task->rules, &task->start, &(DamierMove){ 2, { from, to } }, NULL,
                              &refusal))
        g_ptr_array_add (texts,
                         damier_refusal_describe (&refusal, task->rules, task->names_squares));
}

static void
add_misses (GPtrArray *texts, DamierAttempt *attempt)
{
  const DamierTask *task = damier_attempt_get_task (attempt);
  g_autoptr (GArray) moves = damier_rules_list_moves (task->rules, &task->start);

  for (guint i = 0; i < moves->len && !damier_attempt_wants_squares (attempt); i++)
    {
      g_autoptr (DamierVerdict) verdict =
          damier_attempt_play (attempt, &g_array_index (moves, DamierMove, i), NULL, NULL);

      if (verdict->kind == DAMIER_VERDICT_MISSED)
        add_text (texts, verdict->text);
      damier_attempt_go_back (attempt);
    }
}

GPtrArray *
list_help (const DamierTask *task)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, get_tables ());
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  add_text (texts, task->later_text);
  for (guint i = 0; i < task->tips->len; i++)
    add_text (texts, g_array_index (task->tips, DamierTip, i).text);
  for (guint i = 0; i < task->remarks->len; i++)
    add_text (texts, g_array_index (task->remarks, DamierRemark, i).text);
  add_misses (texts, attempt);
  for (guint i = 0; i < MOVES_HINTED && !damier_attempt_is_solved (attempt); i++)
    {
      add_hints (texts, attempt);
      damier_verdict_free (damier_attempt_play (attempt, NULL, NULL, NULL));
    }
  if (!damier_attempt_wants_squares (attempt))
    add_refusals (texts, task);
  return texts;
}
