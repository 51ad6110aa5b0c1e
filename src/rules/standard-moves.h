/* Standard's move generator, inline for the searches. */

#pragma once

#include "rules/draughts-moves.h"

static inline void
damier_standard_list_net_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  damier_draughts_list_net_moves (position, moves);
}

/* S2: jumped pieces leave the board. */
static inline void
damier_standard_apply (DamierPosition *position, const DamierNetMove *move)
{
  position->pieces[damier_opponent (position->to_move)] &= ~move->taken;
  position->kings &= ~move->taken;
  damier_draughts_move_piece (position, move);
}

/* S7: a capture or a man's move is progress. */
static inline void
damier_standard_track_stall (DamierStall *stall,
                             const DamierPosition *before,
                             const DamierPosition *after)
{
  if (before == NULL || damier_position_shows_progress (before, after))
    *stall = (DamierStall){ 0 };
  else
    stall->plies++;
}
