/* The result of any position of Standard, from something that knows those with no capture on. */

#pragma once

#include "engine/standard-slices.h"

typedef struct _DamierStandardJudge DamierStandardJudge;

/* The first member of whatever knows them. */
struct _DamierStandardJudge
{
  DamierValue (*look_up) (DamierStandardJudge *self, const DamierStandardBoard *board);
};

/* For the player to move. Captures are played out. */
static inline DamierValue
damier_standard_judge (DamierStandardJudge *self, const DamierStandardBoard *board)
{
  DamierStandardBoard after[DAMIER_BOARD_MAX_CAPTURES];
  DamierValue best = DAMIER_VALUE_LOSS;
  guint n_captures;

  if (damier_standard_board_get_pieces (board, board->to_move) == 0)
    return DAMIER_VALUE_LOSS;
  n_captures = damier_standard_board_list_captures (board, after);
  if (n_captures == 0)
    return self->look_up (self, board);

  for (guint i = 0; i < n_captures && best != DAMIER_VALUE_WIN; i++)
    {
      DamierValue value = -damier_standard_judge (self, &after[i]);

      best = MAX (best, value);
    }
  return best;
}
