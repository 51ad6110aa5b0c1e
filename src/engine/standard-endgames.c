#include "engine/standard-endgames.h"

#include "engine/draughts-planes.h"
#include "rules/standard-moves.h"

#include <string.h>

/* All the positions with that many pieces for Black, who is to move, and for White. A side's
 * pieces are a set of 64 places (see draughts-planes.h), numbered in the combinatorial system. */
typedef struct
{
  guint movers;
  guint waiters;
} Slice;

/* Captures lead only to slices with fewer pieces, which come earlier. */
static const Slice slices[] = { { 1, 1 }, { 1, 2 }, { 2, 1 }, { 1, 3 }, { 3, 1 }, { 2, 2 } };

typedef struct
{
  guint8 *values;
  guint longest; /* the highest value so far */
  GCancellable *cancellable;
} Solver;

static inline gsize
slice_size (Slice slice)
{
  return damier_choose (DAMIER_N_SQUARES, slice.movers) *
         damier_choose (DAMIER_N_SQUARES, slice.waiters);
}

static inline gsize
slice_start (Slice slice)
{
  gsize start = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (slices); i++)
    {
      if (slices[i].movers == slice.movers && slices[i].waiters == slice.waiters)
        break;
      start += slice_size (slices[i]);
    }
  return start;
}

static gsize
get_size (void)
{
  return slice_start ((Slice){ 0, 0 });
}

static inline gsize
number_side (const DamierPosition *position, DamierSide side, guint *count)
{
  DamierSquares places = damier_position_get_plane (position, side);
  gsize number = 0;

  if (position->to_move == DAMIER_WHITE)
    places = damier_squares_turn (places);
  DAMIER_FOR_EACH_SQUARE (place, places)
    number += damier_choose (place, ++*count);
  return number;
}

static gsize
get_index (const DamierPosition *position)
{
  Slice slice = { 0, 0 };
  gsize movers = number_side (position, position->to_move, &slice.movers);
  gsize waiters = number_side (position, damier_opponent (position->to_move), &slice.waiters);

  return slice_start (slice) + movers * damier_choose (DAMIER_N_SQUARES, slice.waiters) + waiters;
}

static DamierSquares
far_row (DamierSide side)
{
  return side == DAMIER_BLACK ? 0xff : 0xff00000000000000;
}

static DamierSquares
find_places (gsize number, guint count)
{
  DamierSquares places = 0;

  for (; count > 0; count--)
    {
      DamierSquare place = 0;

      for (guint step = DAMIER_N_SQUARES / 2; step > 0; step /= 2)
        place += damier_choose (place + step, count) <= number ? step : 0;
      number -= damier_choose (place, count);
      places |= damier_bit (place);
    }
  return places;
}

/* FALSE for two pieces on a square, or a man on its far row. */
static gboolean
place_side (DamierPosition *position, DamierSide side, DamierSquares places)
{
  DamierSquares men = places & damier_standard_rules.squares;
  DamierSquares kings = damier_squares_beside (places & ~men);

  if ((men & (kings | far_row (side))) != 0 ||
      ((men | kings) & damier_position_occupied (position)) != 0)
    return FALSE;
  position->pieces[side] = men | kings;
  position->kings |= kings;
  return TRUE;
}

static gboolean
find_position (Slice slice, gsize number, DamierPosition *position)
{
  gsize n_waiters = damier_choose (DAMIER_N_SQUARES, slice.waiters);

  *position = (DamierPosition){ .to_move = DAMIER_BLACK };
  return place_side (position, DAMIER_BLACK, find_places (number / n_waiters, slice.movers)) &&
         place_side (position, DAMIER_WHITE, find_places (number % n_waiters, slice.waiters));
}

/* A position with no move, or with a capture, needs only the slices that are solved already. */
static guint
find_first_value (const Solver *self, const DamierPosition *position)
{
  DamierNetMoveList moves;
  guint best = 1;

  damier_standard_list_net_moves (position, &moves);
  if (moves.length > 0 && moves.moves[0].taken == 0)
    return DAMIER_ENDGAME_OPEN + moves.length;

  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      guint value;

      damier_standard_apply (&after, &moves.moves[i]);
      value = after.pieces[after.to_move] == 0 ? 1 : self->values[get_index (&after)];
      best = damier_endgame_improve (best, value);
    }
  return best;
}

static void
open_slice (Solver *self, Slice slice)
{
  guint8 *values = self->values + slice_start (slice);

  for (gsize i = 0; i < slice_size (slice); i++)
    {
      DamierPosition position;

      if (i % 4096 == 0 && g_cancellable_is_cancelled (self->cancellable))
        return;
      values[i] = find_position (slice, i, &position) ? find_first_value (self, &position)
                                                      : DAMIER_ENDGAME_DRAW;
      if (values[i] < DAMIER_ENDGAME_OPEN)
        self->longest = MAX (self->longest, values[i]);
    }
}

/* Tells the position before White's step `from`-`to` that the step leads to `value`. */
static void
tell_parent (Solver *self,
             const DamierPosition *position,
             DamierNetMove step,
             gboolean was_king,
             guint value)
{
  DamierPosition parent = *position;
  guint8 *slot;

  parent.pieces[DAMIER_WHITE] ^= damier_bit (step.from) | damier_bit (step.to);
  parent.kings = (parent.kings & ~damier_bit (step.to)) | (was_king ? damier_bit (step.from) : 0);
  parent.to_move = DAMIER_WHITE;

  slot = &self->values[get_index (&parent)];
  if (*slot > DAMIER_ENDGAME_OPEN &&
      (!damier_endgame_is_win (value) || --*slot == DAMIER_ENDGAME_OPEN))
    {
      *slot = value + 1;
      self->longest = MAX (self->longest, value + 1);
    }
}

static void
tell_parents (Solver *self, const DamierPosition *position, guint value)
{
  static const int shifts[] = { -9, -7, 7, 9 };
  DamierSquares empty = DAMIER_DARK_SQUARES & ~damier_position_occupied (position);

  DAMIER_FOR_EACH_SQUARE (to, position->pieces[DAMIER_WHITE])
    for (int direction = 0; direction < 4; direction++)
      {
        gboolean is_forward = direction < 2;
        gboolean is_king = damier_squares_have (position->kings, to);
        DamierSquare from = (DamierSquare) ((int) to + shifts[direction]);
        DamierNetMove step = { .from = from, .to = to };

        if (!damier_squares_have (empty, from))
          continue;
        if (is_king)
          tell_parent (self, position, step, TRUE, value);
        if (is_forward && (!is_king || damier_squares_have (far_row (DAMIER_WHITE), to)))
          tell_parent (self, position, step, FALSE, value);
      }
}

static void
spread_value (Solver *self, Slice slice, guint value)
{
  const guint8 *start = self->values + slice_start (slice);
  const guint8 *end = start + slice_size (slice);

  for (const guint8 *at = start; (at = memchr (at, (int) value, end - at)) != NULL; at++)
    {
      DamierPosition position;

      if (g_cancellable_is_cancelled (self->cancellable))
        return;
      find_position (slice, at - start, &position);
      tell_parents (self, &position, value);
    }
}

/* Works back from the shortest results to the longest. What is never reached is a draw. */
static void
solve_pieces (Solver *self, guint pieces)
{
  for (guint movers = 1; movers < pieces; movers++)
    open_slice (self, (Slice){ movers, pieces - movers });

  for (guint value = 1; value <= self->longest; value++)
    for (guint movers = 1; movers < pieces; movers++)
      spread_value (self, (Slice){ movers, pieces - movers }, value);

  for (gsize i = 0, size = get_size (); i < size; i++)
    self->values[i] = self->values[i] > DAMIER_ENDGAME_OPEN ? DAMIER_ENDGAME_DRAW : self->values[i];
}

static gboolean
solve (const DamierSolving *solving)
{
  Solver solver = { .values = solving->values, .cancellable = solving->cancellable };

  memset (solver.values, DAMIER_ENDGAME_DRAW, get_size ());
  for (guint pieces = 2; pieces <= DAMIER_STANDARD_TABLE_PIECES; pieces++)
    solve_pieces (&solver, pieces);
  return !g_cancellable_is_cancelled (solver.cancellable);
}

const DamierEndgames damier_standard_endgames = {
  .n_sets = 1,
  .sets = { { "standard-endgames-1", DAMIER_STANDARD_TABLE_PIECES, 12, get_size, get_index,
              solve } },
  .results = &damier_standard_results,
  .taught = &damier_standard_taught_ending,
};
