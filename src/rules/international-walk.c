#include "config.h"

#include "rules/international-walk.h"

#include <glib/gi18n.h>

#include "rules/international-moves.h"

/* Far more than any position of a game needs. */
#define MAX_RUNS_TRIED 2000

static const DamierReason blocked = { "blocked", "I1",
                                      N_ ("That piece is blocked: it has nowhere to go.") };
static const DamierReason not_diagonal = {
  "not-diagonal", "I1", N_ ("Pieces move diagonally, and stay on the dark squares.")
};
static const DamierReason man_moves_back = { "man-moves-back", "I1",
                                             N_ ("A man goes back only to take a piece.") };
static const DamierReason man_too_far = {
  "too-far", "I1", N_ ("A man moves only one square, unless it jumps over an enemy piece.")
};
static const DamierReason occupied = {
  "occupied", "I1", N_ ("That square is taken: a piece can only go to an empty one.")
};
static const DamierReason step_ends_move = {
  "step-ends-move", "I1", N_ ("One step is a whole move: nothing can follow it.")
};
static const DamierReason man_jumps_own = { "jumps-own", "I2",
                                            N_ ("You cannot jump over your own piece.") };
static const DamierReason landing_occupied = { "landing-occupied", "I2",
                                               N_ ("A jump needs an empty square to land on.") };
static const DamierReason king_jumps_own = { "jumps-own", "I3",
                                             N_ ("Even a king cannot pass over your own piece.") };
static const DamierReason two_at_once = {
  "two-at-once", "I3",
  N_ ("A king jumps one piece at a time, and needs an empty square behind each.")
};
static const DamierReason no_route = { "no-route", "I4",
                                       N_ ("This piece cannot end its jumps on that square.") };
static const DamierReason hops_left_out = {
  "hops-left-out", "I2", N_ ("That takes several jumps: give each square where the piece lands.")
};
static const DamierReason man_must_jump = { "must-jump", "I4",
                                            N_ ("You must jump: when a piece can take, it has to."),
                                            N_ ("You must jump: the man on %1$s can take %2$s.") };
static const DamierReason king_must_jump = {
  "must-jump", "I4", N_ ("You must jump: when a piece can take, it has to."),
  N_ ("You must jump: the king on %1$s can take %2$s.")
};
static const DamierReason must_jump_again = {
  "must-jump-again", "I4", N_ ("Keep going: a piece that can jump again must."),
  N_ ("You must jump again: from %1$s you can take %2$s.")
};
static const DamierReason run_is_over = { "run-is-over", "I5",
                                          N_ ("The move is over: nothing more could be jumped "
                                              "while the taken pieces stood on the board.") };
static const DamierReason man_takes_more = {
  "must-take-most", "I4", N_ ("You must take the most: another piece takes more."),
  /* Translators: a square, then a number of pieces in words. */
  N_ ("You must take the most: the man on %1$s takes %2$s.")
};
static const DamierReason king_takes_more = {
  "must-take-most", "I4", N_ ("You must take the most: another piece takes more."),
  /* Translators: a square, then a number of pieces in words. */
  N_ ("You must take the most: the king on %1$s takes %2$s.")
};
static const DamierReason other_way_takes_more = {
  "must-take-most", "I4", N_ ("You must take the most: this piece takes more another way."),
  /* Translators: a square, then a number of pieces in words. */
  N_ ("You must take the most: from %1$s, another way takes %2$s.")
};
static const DamierReason lands_elsewhere = {
  "must-land-to-go-on", "I4", N_ ("The king must land where it can go on to take the most."),
  N_ ("The king on %1$s must land where it can go on to take the most, as on %2$s.")
};
static const DamierReason jumped_twice = { "jumped-twice", "I5",
                                           N_ ("A piece that was jumped stays until the move ends: "
                                               "it blocks the way, and is not jumped again.") };
static const DamierReason crowning_ends_move = {
  "crowning-ends-move", "I6", N_ ("Crowning ends the move: the new king waits for your next turn.")
};

static gboolean
carries_king (const DamierWalk *walk)
{
  return damier_squares_have (walk->position.kings, damier_walk_get_square (walk));
}

/* How many pieces each of these moves takes. */
static guint
count_taken (const DamierNetMoveList *moves)
{
  return moves->length > 0 ? damier_squares_count (moves->moves[0].taken) : 0;
}

/* The most that the carried piece can still take. `runs` receives the ways to do it. */
static guint
look_ahead (const DamierWalk *walk, DamierNetMoveList *runs)
{
  damier_international_list_rest_of_run (&walk->position, damier_walk_get_square (walk),
                                         walk->taken, runs);
  return count_taken (runs);
}

static DamierSquares
find_passed (const DamierWalk *walk, DamierSquare from, DamierSquare to)
{
  return damier_squares_between (walk->rules->grid, from, to) &
         damier_position_occupied (&walk->position);
}

/* The walk after a jump that is sound in itself, with no effect noted. */
static DamierWalk
try_jump (const DamierWalk *walk, DamierSquare to)
{
  DamierWalk after = *walk;

  after.effects = NULL;
  after.taken |= find_passed (walk, damier_walk_get_square (walk), to);
  damier_walk_carry (&after, DAMIER_EFFECT_JUMP, to);
  return after;
}

/* I1. NULL when the step is sound in itself. */
static const DamierReason *
fault_of_step (const DamierWalk *walk, const DamierStride *stride, DamierSquare to)
{
  gboolean is_man = !carries_king (walk);

  if (damier_squares_have (walk->taken, to))
    return &jumped_twice;
  if (is_man && (stride->ranks > 0) != (walk->position.to_move == DAMIER_WHITE))
    return &man_moves_back;
  if (is_man && stride->length > 1)
    return &man_too_far;
  return damier_squares_have (damier_position_occupied (&walk->position), to) ? &occupied : NULL;
}

/* I2, I3, I5. NULL when the jump over `passed` is sound in itself. */
static const DamierReason *
fault_of_jump (const DamierWalk *walk,
               const DamierStride *stride,
               DamierSquares passed,
               DamierSquare to)
{
  const DamierPosition *position = &walk->position;

  if (!carries_king (walk) && stride->length > 2)
    return &man_too_far;
  if ((passed & walk->taken) != 0 || damier_squares_have (walk->taken, to))
    return &jumped_twice;
  if ((passed & position->pieces[position->to_move]) != 0)
    return carries_king (walk) ? &king_jumps_own : &man_jumps_own;
  if (damier_squares_count (passed) > 1)
    return &two_at_once;
  return damier_squares_have (damier_position_occupied (position), to) ? &landing_occupied : NULL;
}

/* By I1, I2, I3 and I5, whatever else could be taken. */
static const DamierReason *
fault_of_shape (const DamierWalk *walk, DamierSquare to)
{
  DamierSquare from = damier_walk_get_square (walk);
  DamierStride stride = damier_stride_between (walk->rules->grid, from, to);
  DamierSquares passed;

  if (stride.length == 0 || stride.files == 0 || stride.ranks == 0)
    return &not_diagonal;
  passed = find_passed (walk, from, to);
  return passed != 0 ? fault_of_jump (walk, &stride, passed, to)
                     : fault_of_step (walk, &stride, to);
}

/* Where the carried piece can land so as to take `most` in all from here, if it jumps one of
 * `victims` first. */
static DamierSquares
find_best_landings (const DamierWalk *walk, guint most, DamierSquares victims)
{
  DamierSquare from = damier_walk_get_square (walk);
  DamierSquares landings = 0;
  DamierNetMoveList runs;

  DAMIER_FOR_EACH_SQUARE (to, damier_international_empty (&walk->position))
    if ((find_passed (walk, from, to) & victims) != 0 && fault_of_shape (walk, to) == NULL)
      {
        DamierWalk after = try_jump (walk, to);

        if (1 + look_ahead (&after, &runs) == most)
          landings |= damier_bit (to);
      }
  return landings;
}

/* The pieces that make these runs, and what they take. */
static DamierSquares
find_marks (const DamierNetMoveList *runs)
{
  DamierSquares marks = 0;

  for (guint i = 0; i < runs->length; i++)
    marks |= damier_bit (runs->moves[i].from) | runs->moves[i].taken;
  return marks;
}

/* Names the piece that makes the first of these runs, and the first piece that it takes. */
static gboolean
refuse_for_jump (const DamierReason *reason,
                 const DamierWalk *walk,
                 const DamierNetMoveList *runs,
                 DamierRefusal *refusal)
{
  DamierSquare from = runs->moves[0].from;
  DamierWalk jumper = *walk;
  DamierSquares landings;

  if (refusal == NULL)
    return FALSE;
  if (from != damier_walk_get_square (walk))
    damier_walk_lift (&jumper, walk->rules, &walk->position, from, NULL);
  landings = find_best_landings (&jumper, count_taken (runs), G_MAXUINT64);
  return damier_refuse (
      refusal, reason, from,
      damier_squares_first (find_passed (walk, from, damier_squares_first (landings))),
      find_marks (runs));
}

static gboolean
refuse_for_count (const DamierReason *reason, const DamierNetMoveList *runs, DamierRefusal *refusal)
{
  damier_refuse (refusal, reason, runs->moves[0].from, DAMIER_NO_SQUARE, find_marks (runs));
  if (refusal != NULL)
    refusal->count = count_taken (runs);
  return FALSE;
}

/* I4: before its first hop, whether the piece may make a move that takes `count`. */
static gboolean
check_takes_most (const DamierWalk *walk, guint count, DamierRefusal *refusal)
{
  DamierNetMoveList runs;
  gboolean is_king;

  damier_international_list_runs (&walk->position, damier_international_jumpers (&walk->position),
                                  &runs);
  if (count == count_taken (&runs))
    return TRUE;
  is_king = damier_squares_have (walk->position.kings, runs.moves[0].from);
  if (count == 0)
    return refuse_for_jump (is_king ? &king_must_jump : &man_must_jump, walk, &runs, refusal);
  return refuse_for_count (is_king ? &king_takes_more : &man_takes_more, &runs, refusal);
}

gboolean
damier_international_check_piece (const DamierWalk *walk, DamierRefusal *refusal)
{
  DamierNetMoveList runs;

  if (!check_takes_most (walk, look_ahead (walk, &runs), refusal))
    return FALSE;
  return damier_walk_get_targets (walk) != 0 ||
         damier_refuse (refusal, &blocked, damier_walk_get_square (walk), DAMIER_NO_SQUARE, 0);
}

/* I4: a run goes on until nothing is left to jump, and by then it has ended by itself. */
gboolean
damier_international_stop (DamierWalk *walk, DamierRefusal *refusal)
{
  DamierNetMoveList runs;

  if (walk->ended)
    return TRUE;
  look_ahead (walk, &runs);
  return refuse_for_jump (&must_jump_again, walk, &runs, refusal);
}

/* I5: only now do the pieces that were jumped leave the board. I6: only now is a man crowned. */
static void
end_move (DamierWalk *walk)
{
  const DamierMove *route = &walk->move;

  for (guint i = 1; i < route->length; i++)
    DAMIER_FOR_EACH_SQUARE (
        victim,
        damier_squares_between (walk->rules->grid, route->squares[i - 1], route->squares[i]) &
            walk->lingering)
      {
        damier_position_clear (&walk->position, victim);
        walk->lingering &= ~damier_bit (victim);
        damier_walk_note (walk, DAMIER_EFFECT_TAKE, victim, 1);
      }
  if (!carries_king (walk) &&
      damier_squares_have (damier_international_far_row (walk->position.to_move),
                           damier_walk_get_square (walk)))
    damier_walk_crown (walk);
  walk->ended = TRUE;
}

static gboolean
step (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  if (!check_takes_most (walk, 0, refusal))
    return FALSE;
  damier_walk_carry (walk, DAMIER_EFFECT_STEP, to);
  end_move (walk);
  return TRUE;
}

/* I4: the jump over `victim` leads to fewer pieces than `runs` take. */
static gboolean
refuse_shorter_run (const DamierWalk *walk,
                    DamierSquares victim,
                    const DamierNetMoveList *runs,
                    DamierRefusal *refusal)
{
  DamierSquares landings =
      refusal != NULL ? find_best_landings (walk, count_taken (runs), victim) : 0;

  if (landings == 0)
    return refuse_for_count (&other_way_takes_more, runs, refusal);
  return damier_refuse (refusal, &lands_elsewhere, damier_walk_get_square (walk),
                        damier_squares_first (landings), landings | victim);
}

static gboolean
jump (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  DamierWalk after = try_jump (walk, to);
  DamierNetMoveList runs;
  guint rest = look_ahead (&after, &runs);
  guint most = look_ahead (walk, &runs);

  if (walk->taken == 0 && !check_takes_most (walk, most, refusal))
    return FALSE;
  if (1 + rest < most)
    return refuse_shorter_run (walk, after.taken ^ walk->taken, &runs, refusal);

  walk->taken = walk->lingering = after.taken;
  damier_walk_carry (walk, DAMIER_EFFECT_JUMP, to);
  if (rest == 0)
    end_move (walk);
  return TRUE;
}

/* Whether the piece can get to `to` by sound jumps, however few, and find no more there. Each call
 * takes a piece, so they go twenty deep at most; `budget` bounds how many there are. */
static gboolean
can_end_run_on (const DamierWalk *walk, DamierSquare to, guint *budget) // NOLINT(misc-no-recursion)
{
  DamierSquare from = damier_walk_get_square (walk);
  gboolean goes_on = FALSE;

  if (*budget == 0)
    return FALSE;
  --*budget;
  DAMIER_FOR_EACH_SQUARE (landing, damier_international_empty (&walk->position))
    if (find_passed (walk, from, landing) != 0 && fault_of_shape (walk, landing) == NULL)
      {
        DamierWalk after = try_jump (walk, landing);

        if (can_end_run_on (&after, to, budget))
          return TRUE;
        goes_on = TRUE;
      }
  return !goes_on && from == to;
}

/* `to` is no hop away. While the piece can jump, it may be meant as the end of a run. */
static gboolean
refuse_end (const DamierWalk *walk,
            const DamierReason *fault,
            DamierSquare to,
            DamierRefusal *refusal)
{
  DamierSquare from = damier_walk_get_square (walk);
  guint budget = MAX_RUNS_TRIED;
  DamierNetMoveList runs;
  guint most = look_ahead (walk, &runs);
  gboolean is_far = (fault == &not_diagonal || fault == &man_too_far) &&
                    damier_squares_measure_gap (walk->rules->grid, from, to) > 2;
  gboolean ends_best_run = FALSE;

  for (guint i = 0; i < runs.length; i++)
    ends_best_run |= runs.moves[i].to == to;

  gboolean ends_run = ends_best_run || (most > 1 && can_end_run_on (walk, to, &budget));
  if (most == 0 || !(is_far || ends_run))
    return damier_refuse (refusal, fault, from, to, find_passed (walk, from, to));
  if (walk->taken == 0 && !check_takes_most (walk, most, refusal))
    return FALSE;
  if (ends_run && !ends_best_run)
    return refuse_for_count (&other_way_takes_more, &runs, refusal);
  return damier_refuse (refusal, ends_run ? &hops_left_out : &no_route, from, to, 0);
}

gboolean
damier_international_hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  DamierSquare from = damier_walk_get_square (walk);
  DamierSquares passed = find_passed (walk, from, to);
  const DamierReason *fault;

  if (walk->ended)
    fault = walk->crowned ? &crowning_ends_move : walk->taken != 0 ? &run_is_over : &step_ends_move;
  else
    fault = fault_of_shape (walk, to);

  if (fault != NULL && refusal != NULL && !walk->ended &&
      damier_squares_have (damier_international_empty (&walk->position), to))
    return refuse_end (walk, fault, to, refusal);
  if (fault != NULL)
    return damier_refuse (refusal, fault, from, to, passed);
  if (passed != 0)
    return jump (walk, to, refusal);
  return walk->taken != 0 ? damier_international_stop (walk, refusal) : step (walk, to, refusal);
}
