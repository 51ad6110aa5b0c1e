#include "support.h"

#include "rules/notation.h"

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
      tables = damier_tables_new (g_test_get_filename (G_TEST_BUILT, "lesson-endgames", NULL));
      g_assert_true (damier_tables_load (tables, NULL));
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
