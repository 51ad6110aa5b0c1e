#include "oracle.h"

#include "engine/score.h"
#include "support.h"

int
oracle_look_up (const DamierPosition *position)
{
  static gpointer five_kings;
  int score = 0;

  if (!damier_standard_taught_ending.covers (position))
    {
      damier_tables_wait_for (get_tables (), &damier_standard_rules, position, NULL);
      g_assert_true (damier_tables_probe (get_tables (), &damier_standard_rules, position, &score));
      return score;
    }
  if (five_kings == NULL)
    five_kings = damier_standard_taught_ending.solve (get_tables (), NULL);
  return damier_standard_taught_ending.probe (five_kings, position);
}

static guint
measure_ending (const DamierSituation *situation)
{
  const DamierGoal *goal = &situation->task->goal;
  gboolean is_learner = damier_situation_is_learners_turn (situation);
  int score = oracle_look_up (&situation->node.position) * (is_learner ? 1 : -1);

  if (goal->kind == DAMIER_GOAL_WIN_ENDING)
    return score > 0 ? (damier_score_get_plies (score) + 1) / 2 : DAMIER_OUT_OF_REACH;
  return score >= 0 ? goal->moves - situation->moves : DAMIER_OUT_OF_REACH;
}

static gboolean
can_force (const DamierSituation *situation, guint last_move)
{
  DamierStanding standing = damier_situation_assess (situation);
  gboolean is_learner = damier_situation_is_learners_turn (situation);
  DamierNetMoveList moves;

  if (standing != DAMIER_STANDING_OPEN || (is_learner && situation->moves == last_move))
    return standing == DAMIER_STANDING_REACHED;

  damier_situation_list_moves (situation, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;

      damier_situation_play (situation, &moves.moves[i], &next);
      if (can_force (&next, last_move) == is_learner)
        return is_learner;
    }
  return !is_learner;
}

guint
oracle_measure (const DamierSituation *situation)
{
  if (damier_goal_needs_engine (&situation->task->goal))
    return measure_ending (situation);

  for (guint last_move = situation->moves; last_move <= situation->task->goal.moves; last_move++)
    if (can_force (situation, last_move))
      return last_move - situation->moves;
  return DAMIER_OUT_OF_REACH;
}
