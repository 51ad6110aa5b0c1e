#include "rules/draughts-moves.h"

/* What stays the same during one piece's run of jumps. */
typedef struct
{
  DamierNetMoveList *moves;
  guint first_move;
  DamierSquare from;
  gboolean goes_up;
  gboolean goes_down;
  DamierSquares enemy;
  DamierSquares empty;
  DamierSquares crowning;
} Run;

/* Routes that lead to the same position are one move: a king can go round a ring either way. */
static void
add_once (const Run *run, DamierSquares at, DamierSquares taken)
{
  DamierNetMove move = { taken, run->from, damier_squares_first (at), (at & run->crowning) != 0 };

  for (guint i = run->first_move; i < run->moves->length; i++)
    if (run->moves->moves[i].taken == taken)
      return;
  damier_net_moves_add (run->moves, move);
}

/* S3: a piece that can jump again must. S6: none is jumped twice, and a man on the far row has
 * nowhere forward to go, so crowning ends the move. At most nine calls deep. */
static void
extend_run (const Run *run, DamierSquares at, DamierSquares taken) // NOLINT(misc-no-recursion)
{
  DamierSquares enemy = run->enemy & ~taken;
  DamierSquares up = run->goes_up ? at : 0;
  DamierSquares down = run->goes_down ? at : 0;
  DamierSquares landings = run->empty & ((up << 7 & enemy) << 7 | (up << 9 & enemy) << 9 |
                                         (down >> 7 & enemy) >> 7 | (down >> 9 & enemy) >> 9);

  if (landings == 0)
    add_once (run, at, taken);
  DAMIER_FOR_EACH_SQUARE (to, landings)
    extend_run (run, damier_bit (to), taken | damier_bit ((damier_squares_first (at) + to) / 2));
}

void
damier_draughts_add_jumps (const DamierPosition *position,
                           const DamierDraughtsView *view,
                           DamierSquares jumpers,
                           DamierNetMoveList *moves)
{
  DAMIER_FOR_EACH_SQUARE (from, jumpers)
    {
      DamierSquares at = damier_bit (from);
      Run run = {
        .moves = moves,
        .first_move = moves->length,
        .from = from,
        .goes_up = (view->up & at) != 0,
        .goes_down = (view->down & at) != 0,
        .enemy = view->enemy,
        .empty = view->empty | at, /* S6: a king may come back to where it started */
        .crowning = (position->kings & at) != 0 ? 0 : damier_draughts_far_row (position->to_move),
      };

      extend_run (&run, at, 0);
    }
}
