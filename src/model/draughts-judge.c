#include "model/draughts-judge.h"

#include "rules/draughts-moves.h"

/* No position from before the last progress can come back, so the search stops there. */
static guint
count_occurrences (const DamierNode *node)
{
  const DamierNode *earlier = node->parent;
  guint count = 1;

  for (guint back = 0; back < node->stall.plies && earlier != NULL;
       back++, earlier = earlier->parent)
    if (damier_position_equal (&earlier->position, &node->position))
      count++;
  return count;
}

DamierOutcome
damier_draughts_judge (const DamierNode *node)
{
  DamierDraughtsView view = damier_draughts_view (&node->position);
  DamierSide mover = node->position.to_move;

  /* S5 is checked first. */
  if (damier_draughts_steppers (&view) == 0 && damier_draughts_jumpers (&view) == 0)
    return (DamierOutcome){ damier_win_for (damier_opponent (mover)),
                            node->position.pieces[mover] == 0 ? DAMIER_END_NO_PIECES
                                                              : DAMIER_END_BLOCKED };
  if (node->stall.plies >= DAMIER_STALL_LIMIT)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_FORTY_MOVES };
  if (count_occurrences (node) >= 3)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_REPETITION };
  return (DamierOutcome){ 0 };
}

guint
damier_draughts_count_taken (const DamierNode *root, const DamierNode *node, DamierSide side)
{
  DamierSide enemy = damier_opponent (side);

  return damier_position_count_checkers (&root->position, enemy) -
         damier_position_count_checkers (&node->position, enemy);
}
