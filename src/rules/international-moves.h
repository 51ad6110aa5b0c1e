/* International's move generator on damier_grid_10x10, inline for the searches.
 *
 * A diagonal step is a shift by 6 or 7. One that leaves the board at a side lands on a bit that is
 * no square, where nothing stands and nothing may go, so no edge needs a mask. */

#pragma once

#include "rules/rules.h"

#define DAMIER_INTERNATIONAL_SQUARES G_GUINT64_CONSTANT (0xf9f7cfbe7df3ef9f)
#define DAMIER_INTERNATIONAL_BLACK_ROW G_GUINT64_CONSTANT (0xf800000000000000) /* 1 to 5 */
#define DAMIER_INTERNATIONAL_WHITE_ROW G_GUINT64_CONSTANT (0x000000000000001f) /* 46 to 50 */

/* Declares `shift`, and runs the statement that follows for each of the four diagonals. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a name being declared takes none. */
#define DAMIER_INTERNATIONAL_FOR_EACH_WAY(shift)                                                   \
  _Pragma ("GCC unroll 4") for (int shift##_way = 0, shift = 6;                                    \
                                shift##_way<4; shift##_way++, shift = shift> 0 ? -shift : 7)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline DamierSquares
damier_international_shift (DamierSquares squares, int shift)
{
  return shift > 0 ? squares << shift : squares >> -shift;
}

static inline DamierSquares
damier_international_far_row (DamierSide side)
{
  return side == DAMIER_WHITE ? DAMIER_INTERNATIONAL_BLACK_ROW : DAMIER_INTERNATIONAL_WHITE_ROW;
}

static inline DamierSquares
damier_international_empty (const DamierPosition *position)
{
  return DAMIER_INTERNATIONAL_SQUARES & ~damier_position_occupied (position);
}

/* The empty squares that follow those of `from` along one diagonal, up to the first piece. */
static inline DamierSquares
damier_international_slide (DamierSquares from, int shift, DamierSquares empty)
{
  DamierSquares passed = 0;

  while ((from = damier_international_shift (from, shift) & empty) != 0)
    passed |= from;
  return passed;
}

/* The mover's pieces that can jump. I2: a man, over an adjacent enemy in any direction. I3: a king,
 * from any distance. */
static inline DamierSquares
damier_international_jumpers (const DamierPosition *position)
{
  DamierSquares own = position->pieces[position->to_move];
  DamierSquares kings = own & position->kings;
  DamierSquares enemy = position->pieces[damier_opponent (position->to_move)];
  DamierSquares empty = damier_international_empty (position);
  DamierSquares jumpers = 0;

  DAMIER_INTERNATIONAL_FOR_EACH_WAY (back)
    {
      DamierSquares victims = enemy & damier_international_shift (empty, back);

      jumpers |= own & damier_international_shift (victims, back);
      if (kings != 0)
        jumpers |= kings & damier_international_shift (
                               damier_international_slide (victims, back, empty), back);
    }
  return jumpers;
}

/* I4: fills `moves` with the runs of the pieces on `jumpers` that take the most. */
void damier_international_list_runs (const DamierPosition *position,
                                     DamierSquares jumpers,
                                     DamierNetMoveList *moves);

/* I5: the same for a piece in the middle of a run, which has jumped `taken` already. Those are left
 * out of the moves; if it can take no more, there is none. */
void damier_international_list_rest_of_run (const DamierPosition *position,
                                            DamierSquare square,
                                            DamierSquares taken,
                                            DamierNetMoveList *moves);

/* I1: where the mover's men can step along one of their two diagonals, whose `length` is 6 or 7. */
static inline DamierSquares
damier_international_man_targets (const DamierPosition *position, int length)
{
  DamierSquares men = damier_position_men (position, position->to_move);

  return damier_international_empty (position) &
         (position->to_move == DAMIER_WHITE ? men << length : men >> length);
}

/* I1: a king goes any distance along a free diagonal. */
static inline DamierSquares
damier_international_king_targets (const DamierPosition *position, DamierSquares kings)
{
  DamierSquares targets = 0;

  DAMIER_INTERNATIONAL_FOR_EACH_WAY (shift)
    targets |= damier_international_slide (kings, shift, damier_international_empty (position));
  return targets;
}

static inline void
damier_international_list_steps (const DamierPosition *position, DamierNetMoveList *moves)
{
  DamierSquares far_row = damier_international_far_row (position->to_move);
  int forward = position->to_move == DAMIER_WHITE ? 1 : -1;
  guint count = 0;

  for (int length = 6; length <= 7; length++)
    DAMIER_FOR_EACH_SQUARE (to, damier_international_man_targets (position, length))
      moves->moves[count++] = (DamierNetMove){ .from = (DamierSquare) ((int) to - forward * length),
                                               .to = (DamierSquare) to,
                                               .crowns = (far_row >> to) & 1 };
  DAMIER_FOR_EACH_SQUARE (from, position->pieces[position->to_move] & position->kings)
    DAMIER_FOR_EACH_SQUARE (to, damier_international_king_targets (position, damier_bit (from)))
      moves->moves[count++] =
          (DamierNetMove){ .from = (DamierSquare) from, .to = (DamierSquare) to };
  moves->length = count;
}

/* I4: jumping is compulsory, so steps count only when nothing can jump. */
static inline void
damier_international_list_net_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  DamierSquares jumpers = damier_international_jumpers (position);

  if (jumpers != 0)
    damier_international_list_runs (position, jumpers, moves);
  else
    damier_international_list_steps (position, moves);
}

static inline gboolean
damier_international_can_move (const DamierPosition *position)
{
  DamierSquares kings = position->pieces[position->to_move] & position->kings;

  return damier_international_man_targets (position, 6) != 0 ||
         damier_international_man_targets (position, 7) != 0 ||
         damier_international_king_targets (position, kings) != 0 ||
         damier_international_jumpers (position) != 0;
}

static inline void
damier_international_apply (DamierPosition *position, const DamierNetMove *move)
{
  DamierSquares from = damier_bit (move->from);
  DamierSquares is_king = ((position->kings >> move->from) & 1) | move->crowns;
  DamierSide other = damier_opponent (position->to_move);

  position->pieces[position->to_move] ^= from ^ damier_bit (move->to);
  position->pieces[other] &= ~move->taken;
  position->kings = (position->kings & ~(from | move->taken)) | (is_king << move->to);
  position->to_move = other;
}
