#include "rules/stack-em-crowning-moves.h"

/* One stack's runs of jumps. It lands on every other rank and jumps over the ranks between, so what
 * it takes never changes where it can land. */
typedef struct
{
  const DamierPosition *position;
  DamierNetMoveList *moves;
  DamierSquare from;
  DamierSquares empty;
  guint8 times_jumped[DAMIER_N_SQUARES];
} Run;

static guint16
encode_repeats (const Run *run, DamierSquares taken)
{
  guint repeats = 0;
  guint count = 0;

  DAMIER_FOR_EACH_SQUARE (square, taken)
    {
      repeats |= ((1U << (run->times_jumped[square] - 1)) - 1) << count;
      count += run->times_jumped[square];
    }
  return (guint16) repeats;
}

/* K6: two kings with no prisoners that each come back to their far row leave the same position. */
static gboolean
leaves_no_trace (const DamierPosition *position, const DamierNetMove *move)
{
  return move->from == move->to && !move->crowns &&
         position->beneath[move->from / 2] < DAMIER_ONE_PRISONER &&
         damier_squares_have (damier_draughts_far_row (position->to_move), move->to);
}

/* Routes that lead to the same position are one move. */
static void
add_once (const Run *run, DamierSquare to, DamierSquares taken)
{
  gboolean crowns = !damier_squares_have (run->position->kings, run->from); /* K8 */
  DamierNetMove move = { taken, run->from, to, crowns, encode_repeats (run, taken) };

  for (guint i = 0; i < run->moves->length; i++)
    {
      const DamierNetMove *known = &run->moves->moves[i];

      if (known->taken == taken && known->repeats == move.repeats &&
          (known->from == move.from ||
           (leaves_no_trace (run->position, known) && leaves_no_trace (run->position, &move))))
        return;
    }
  g_return_if_fail (run->moves->length < DAMIER_MAX_MOVES);
  damier_net_moves_add (run->moves, move);
}

/* K8: after its first jump the stack goes any way. K9: a square stays among the `enemy` for as long
 * as the opponent has a checker on top. At most twelve calls deep. */
static void
extend_run (Run *run,
            DamierSquare at,
            const DamierDraughtsView *view,
            DamierSquares taken) // NOLINT(misc-no-recursion)
{
  DamierSquares up = view->up & damier_bit (at);
  DamierSquares down = view->down & damier_bit (at);
  DamierSquares enemy = view->enemy;
  DamierSquares landings = run->empty & ((up << 7 & enemy) << 7 | (up << 9 & enemy) << 9 |
                                         (down >> 7 & enemy) >> 7 | (down >> 9 & enemy) >> 9);

  if (landings == 0)
    add_once (run, at, taken);
  DAMIER_FOR_EACH_SQUARE (to, landings)
    {
      DamierSquare jumped = (DamierSquare) ((at + to) / 2);
      DamierDraughtsView next = { .up = G_MAXUINT64, .down = G_MAXUINT64, .enemy = enemy };

      if (++run->times_jumped[jumped] > run->position->beneath[jumped / 2] % DAMIER_ONE_PRISONER)
        next.enemy &= ~damier_bit (jumped);
      extend_run (run, (DamierSquare) to, &next, taken | damier_bit (jumped));
      run->times_jumped[jumped]--;
    }
}

void
damier_stack_em_crowning_list_runs (const DamierPosition *position,
                                    DamierSquares jumpers,
                                    DamierNetMoveList *moves)
{
  DamierDraughtsView view = damier_draughts_view (position);
  Run run = { .position = position, .moves = moves };

  moves->length = 0;
  DAMIER_FOR_EACH_SQUARE (from, jumpers)
    {
      run.from = (DamierSquare) from;
      run.empty = view.empty | damier_bit (from);
      extend_run (&run, run.from, &view, 0);
    }
}
