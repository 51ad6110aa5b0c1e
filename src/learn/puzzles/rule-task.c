#include "learn/puzzles/rule-task.h"

#include "learn/course.h"
#include "rules/walk.h"

/* Enough to meet a run that stops too soon, or goes on when it may not. */
#define HOPS_TO_TRY 2

/* It asks for a few legal moves: not for a square, a forbidden move, or a whole game. */
static gboolean
stands_alone (const DamierTask *task)
{
  return damier_goal_needs_moves (&task->goal) && !damier_goal_needs_engine (&task->goal);
}

static GPtrArray *
list_tasks (const DamierRules *rules, const char *rule)
{
  const GPtrArray *lessons = damier_course_get (rules)->lessons;
  GPtrArray *tasks = g_ptr_array_new ();

  for (guint i = 0; i < lessons->len; i++)
    {
      const DamierLesson *lesson = lessons->pdata[i];

      if (g_strv_contains ((const char *const *) lesson->teaches, rule))
        for (guint j = 0; j < lesson->tasks->len; j++)
          if (stands_alone (lesson->tasks->pdata[j]))
            g_ptr_array_add (tasks, lesson->tasks->pdata[j]);
    }
  return tasks;
}

static gboolean
can_meet (const DamierWalk *walk, const char *reason, guint hops)
{
  DamierWalk stopped = *walk;
  DamierRefusal refusal;

  if (walk->move.length > 1 && !damier_walk_stop (&stopped, &refusal) &&
      g_str_equal (refusal.reason->id, reason))
    return TRUE;

  DAMIER_FOR_EACH_SQUARE (to, hops > 0 ? walk->rules->squares : 0)
    {
      DamierWalk next = *walk;

      if (damier_walk_hop (&next, to, &refusal) ? can_meet (&next, reason, hops - 1)
                                                : g_str_equal (refusal.reason->id, reason))
        return TRUE;
    }
  return FALSE;
}

static gboolean
can_be_refused (const DamierTask *task, const char *reason)
{
  DAMIER_FOR_EACH_SQUARE (from, task->start.pieces[task->start.to_move])
    {
      DamierWalk walk;

      if (damier_walk_lift (&walk, task->rules, &task->start, from, NULL) &&
          can_meet (&walk, reason, HOPS_TO_TRY))
        return TRUE;
    }
  return FALSE;
}

gboolean
damier_rule_has_task (const DamierRules *rules, const char *rule)
{
  g_autoptr (GPtrArray) tasks = list_tasks (rules, rule);

  return tasks->len > 0;
}

const DamierTask *
damier_rule_choose_task (const DamierRules *rules,
                         const char *rule,
                         const char *reason,
                         guint round)
{
  g_autoptr (GPtrArray) tasks = list_tasks (rules, rule);
  g_autoptr (GPtrArray) fitting = g_ptr_array_new ();
  const GPtrArray *choice;

  for (guint i = 0; i < tasks->len; i++)
    if (can_be_refused (tasks->pdata[i], reason))
      g_ptr_array_add (fitting, tasks->pdata[i]);
  choice = fitting->len > 0 ? fitting : tasks;
  return choice->len > 0 ? choice->pdata[round % choice->len] : NULL;
}
