/* Stack'Em's move generator, inline for the searches. */

#pragma once

#include "rules/draughts-moves.h"

static inline void
damier_stack_em_list_net_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  damier_draughts_list_net_moves (position, moves);
}

/* K4: the mover takes the top checker only, and what is left belongs to its new top.
 * K5: the crown goes with it. */
static inline void
damier_stack_em_take_top (DamierPosition *position, DamierSquare square)
{
  guint8 *beneath = &position->beneath[square / 2];

  position->kings &= ~damier_bit (square);
  if (*beneath % DAMIER_ONE_PRISONER != 0)
    {
      (*beneath)--;
      return;
    }
  position->pieces[damier_opponent (position->to_move)] &= ~damier_bit (square);
  if (*beneath != 0)
    {
      position->pieces[position->to_move] |= damier_bit (square);
      *beneath = *beneath / DAMIER_ONE_PRISONER - 1;
    }
}

static inline void
damier_stack_em_apply (DamierPosition *position, const DamierNetMove *move)
{
  guint beneath = position->beneath[move->from / 2];

  DAMIER_FOR_EACH_SQUARE (square, move->taken)
    {
      damier_stack_em_take_top (position, square);
      beneath += DAMIER_ONE_PRISONER;
    }
  /* K6: ending on the far row unloads the prisoners. */
  if (damier_squares_have (damier_draughts_far_row (position->to_move), move->to))
    beneath %= DAMIER_ONE_PRISONER;
  position->beneath[move->from / 2] = 0;
  position->beneath[move->to / 2] = (guint8) beneath;
  damier_draughts_move_piece (position, move);
}

/* A king's plain step moves one byte of `beneath`; taking and unloading change the bytes. */
static inline gboolean
damier_stack_em_stacks_changed (const DamierPosition *before, const DamierPosition *after)
{
  DamierSide mover = before->to_move;
  DamierSquares left = before->pieces[mover] & ~after->pieces[mover];
  DamierSquares reached = after->pieces[mover] & ~before->pieces[mover];

  if (left == 0 || reached == 0 ||
      (reached & (left << 7 | left << 9 | left >> 7 | left >> 9)) != reached)
    return TRUE;
  return before->beneath[damier_squares_first (left) / 2] !=
         after->beneath[damier_squares_first (reached) / 2];
}

/* K7: as S7, and unloading counts as a capture. */
static inline void
damier_stack_em_track_stall (DamierStall *stall,
                             const DamierPosition *before,
                             const DamierPosition *after)
{
  if (before == NULL || damier_position_shows_progress (before, after) ||
      damier_stack_em_stacks_changed (before, after))
    *stall = (DamierStall){ 0 };
  else
    stall->plies++;
}
