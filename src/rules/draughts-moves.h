/* The steps and jumps that Standard and Stack'Em share (K2, K4) on damier_grid_8x8, inline
 * for the searches.
 *
 * A diagonal step is a shift by 7 or 9. One that wraps round the board's edge lands on a light
 * square, where nothing stands and nothing may go, so no edge needs a mask. */

#pragma once

#include "rules/rules.h"

#define DAMIER_DARK_SQUARES G_GUINT64_CONSTANT (0xaa55aa55aa55aa55)
#define DAMIER_RANK_1 G_GUINT64_CONSTANT (0x00000000000000ff)
#define DAMIER_RANK_8 G_GUINT64_CONSTANT (0xff00000000000000)

/* S7, K7. */
#define DAMIER_DRAUGHTS_STALL_LIMIT 80

/* The mover's view of the board. */
typedef struct
{
  DamierSquares up;   /* his pieces that may go towards rank 8 */
  DamierSquares down; /* and towards rank 1 */
  DamierSquares enemy;
  DamierSquares empty;
} DamierDraughtsView;

static inline DamierSquares
damier_draughts_far_row (DamierSide side)
{
  return side == DAMIER_WHITE ? DAMIER_RANK_8 : DAMIER_RANK_1;
}

/* S1: a man goes forward, a king either way. */
static inline DamierDraughtsView
damier_draughts_view (const DamierPosition *position)
{
  DamierSquares own = position->pieces[position->to_move];
  DamierSquares kings = own & position->kings;
  gboolean white = position->to_move == DAMIER_WHITE;

  return (DamierDraughtsView){
    .up = white ? own : kings,
    .down = white ? kings : own,
    .enemy = position->pieces[damier_opponent (position->to_move)],
    .empty = DAMIER_DARK_SQUARES & ~damier_position_occupied (position),
  };
}

/* S2: over an adjacent enemy, onto the empty square beyond. */
static inline DamierSquares
damier_draughts_jumpers (const DamierDraughtsView *view)
{
  DamierSquares enemy = view->enemy;
  DamierSquares empty = view->empty;

  return (view->up & (((enemy & empty >> 7) >> 7) | ((enemy & empty >> 9) >> 9))) |
         (view->down & (((enemy & empty << 7) << 7) | ((enemy & empty << 9) << 9)));
}

static inline DamierSquares
damier_draughts_steppers (const DamierDraughtsView *view)
{
  return (view->up & (view->empty >> 7 | view->empty >> 9)) |
         (view->down & (view->empty << 7 | view->empty << 9));
}

static inline gboolean
damier_draughts_must_jump (const DamierPosition *position)
{
  DamierDraughtsView view = damier_draughts_view (position);

  return damier_draughts_jumpers (&view) != 0;
}

/* Adds every whole run of jumps of the pieces on `jumpers`. */
void damier_draughts_add_jumps (const DamierPosition *position,
                                const DamierDraughtsView *view,
                                DamierSquares jumpers,
                                DamierNetMoveList *moves);

/* `crowning` is where a man would be crowned (S4). */
static inline void
damier_draughts_add_steps (DamierSquares targets,
                           int shift,
                           DamierSquares crowning,
                           DamierNetMoveList *moves)
{
  guint length = moves->length;

  DAMIER_FOR_EACH_SQUARE (to, targets)
    moves->moves[length++] = (DamierNetMove){ .from = (DamierSquare) ((int) to - shift),
                                              .to = (DamierSquare) to,
                                              .crowns = (crowning >> to) & 1 };
  moves->length = length;
}

/* S3: jumping is compulsory, so steps count only when nothing can jump. */
static inline void
damier_draughts_list_net_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  DamierDraughtsView view = damier_draughts_view (position);
  DamierSquares jumpers = damier_draughts_jumpers (&view);
  DamierSquares men = ~position->kings;

  moves->length = 0;
  if (jumpers != 0)
    {
      damier_draughts_add_jumps (position, &view, jumpers, moves);
      return;
    }
  damier_draughts_add_steps (view.up << 7 & view.empty, 7, men << 7 & DAMIER_RANK_8, moves);
  damier_draughts_add_steps (view.up << 9 & view.empty, 9, men << 9 & DAMIER_RANK_8, moves);
  damier_draughts_add_steps (view.down >> 7 & view.empty, -7, men >> 7 & DAMIER_RANK_1, moves);
  damier_draughts_add_steps (view.down >> 9 & view.empty, -9, men >> 9 & DAMIER_RANK_1, moves);
}

/* How many moves there are, without listing the steps. */
static inline guint
damier_draughts_count_moves (const DamierPosition *position)
{
  DamierDraughtsView view = damier_draughts_view (position);
  DamierSquares jumpers = damier_draughts_jumpers (&view);
  DamierNetMoveList moves;

  /* One direction of each pair is moved onto the light squares, so that one count serves both. */
  if (jumpers == 0)
    return damier_squares_count ((view.up << 7 & view.empty) | (view.up << 9 & view.empty) >> 8) +
           damier_squares_count ((view.down >> 7 & view.empty) | (view.down >> 9 & view.empty)
                                                                     << 8);

  moves.length = 0;
  damier_draughts_add_jumps (position, &view, jumpers, &moves);
  return moves.length;
}

/* Moves the top of the mover's piece, and passes the turn. */
static inline void
damier_draughts_move_piece (DamierPosition *position, const DamierNetMove *move)
{
  DamierSquares from = damier_bit (move->from);
  DamierSquares to = damier_bit (move->to);
  DamierSquares is_king = ((position->kings >> move->from) & 1) | move->crowns;

  position->pieces[position->to_move] ^= from ^ to;
  position->kings = (position->kings & ~from) | (is_king << move->to);
  position->to_move = damier_opponent (position->to_move);
}
