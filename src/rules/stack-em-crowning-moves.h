/* The moves of Stack'Em where a jump crowns (K8, K9), inline for the searches. */

#pragma once

#include "rules/stack-em-moves.h"

/* Fills `moves` with every whole run of jumps of the stacks on `jumpers`. */
void damier_stack_em_crowning_list_runs (const DamierPosition *position,
                                         DamierSquares jumpers,
                                         DamierNetMoveList *moves);

/* Steps are Stack'Em's, and so is the first jump of a run. */
static inline void
damier_stack_em_crowning_list_net_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  DamierDraughtsView view = damier_draughts_view (position);
  DamierSquares jumpers = damier_draughts_jumpers (&view);

  if (jumpers != 0)
    damier_stack_em_crowning_list_runs (position, jumpers, moves);
  else
    damier_stack_em_list_net_moves (position, moves);
}

/* K9: the checkers that come from a square jumped again go under the stack first. The rest of the
 * move is Stack'Em's. */
static inline void
damier_stack_em_crowning_apply (DamierPosition *position, const DamierNetMove *move)
{
  DamierSquares left = move->taken;

  for (guint repeats = move->repeats; repeats != 0; repeats >>= 1)
    if (repeats & 1)
      {
        damier_stack_em_take_top (position, damier_squares_first (left));
        position->beneath[move->from / 2] += DAMIER_ONE_PRISONER;
      }
    else
      left &= left - 1;
  damier_stack_em_apply (position, move);
}
