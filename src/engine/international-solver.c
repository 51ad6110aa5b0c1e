#include "engine/international-solver.h"

#include "rules/international-moves.h"

#include <string.h>

/* A piece is in one of 95 places: a man on the 45 squares short of its far row, or a king on the
 * 50. They are counted as White sees them, and a side's places are numbered together in the
 * combinatorial system. Turning the board exchanges the colours, so only White to move is kept. */
#define N_MAN_PLACES 45
#define N_PLACES 95
#define MAX_GROUP (DAMIER_INTERNATIONAL_TABLE_PIECES - 1)

/* All the positions with that many pieces for the player to move, and for the one who waits. A row
 * has one placement of the waiters, so that the moves of a position stay close in memory. */
typedef struct
{
  guint movers;
  guint waiters;
} Slice;

/* The pieces of one side, as White's. */
typedef struct
{
  DamierSquares men;
  DamierSquares kings;
} Group;

typedef struct
{
  const DamierSolving *solving;
  Group *groups[MAX_GROUP + 1]; /* by their size, then by their number */
  guint longest;                /* the highest value so far */
  gsize n_steps;                /* of work done, for the progress */
} Solver;

static inline gsize
count_groups (guint pieces)
{
  return damier_choose (N_PLACES, pieces);
}

static inline gsize
slice_size (Slice slice)
{
  return count_groups (slice.movers) * count_groups (slice.waiters);
}

/* The quick set has two pieces, then three. Within a number of pieces, the fewest movers are first.
 */
static inline gsize
slice_start (Slice slice)
{
  guint pieces = slice.movers + slice.waiters;
  gsize start = pieces == 3 ? slice_size ((Slice){ 1, 1 }) : 0;

  for (guint movers = 1; movers < slice.movers; movers++)
    start += slice_size ((Slice){ movers, pieces - movers });
  return start;
}

gsize
damier_international_get_quick_size (void)
{
  return slice_start ((Slice){ DAMIER_INTERNATIONAL_QUICK_PIECES, 0 });
}

gsize
damier_international_get_slow_size (void)
{
  return slice_start ((Slice){ DAMIER_INTERNATIONAL_TABLE_PIECES, 0 });
}

/* Two rows take 13 bits, of which the 6th, 7th and 13th are no squares. */
static inline guint
get_place (guint square, gboolean is_king)
{
  return square - 3 * (square / 13) - (square % 13 > 6 ? 2 : 0) + (is_king ? N_MAN_PLACES : 0);
}

/* Fills `places` in rising order, and returns how many there are. */
static inline guint
list_places (Group group, guint places[MAX_GROUP])
{
  guint count = 0;

  DAMIER_FOR_EACH_SQUARE (square, group.men)
    places[count++] = get_place (square, FALSE);
  DAMIER_FOR_EACH_SQUARE (square, group.kings)
    places[count++] = get_place (square, TRUE);
  return count;
}

/* The number of the group that has those places, and `place` too. */
static inline gsize
number_with (const guint *places, guint count, guint place)
{
  gsize number = 0;

  for (guint i = 0; i < count; i++)
    {
      number += damier_choose (MIN (places[i], place), i + 1);
      place = MAX (places[i], place);
    }
  return number + damier_choose (place, count + 1);
}

static inline gsize
number_side (const DamierPosition *position, DamierSide side, guint *count)
{
  Group group = { damier_position_men (position, side), position->pieces[side] & position->kings };
  guint places[MAX_GROUP];
  gsize number = 0;

  if (side == DAMIER_BLACK)
    group = (Group){ damier_squares_turn (group.men), damier_squares_turn (group.kings) };
  *count = list_places (group, places);
  for (guint i = 0; i < *count; i++)
    number += damier_choose (places[i], i + 1);
  return number;
}

gsize
damier_international_get_index (const DamierPosition *position)
{
  Slice slice;
  gsize movers = number_side (position, position->to_move, &slice.movers);
  gsize waiters = number_side (position, damier_opponent (position->to_move), &slice.waiters);

  return slice_start (slice) + waiters * count_groups (slice.movers) + movers;
}

/* In the order of their numbers, the groups are the smaller ones below each place, with that place.
 */
static Group *
list_groups (const Group *smaller, guint size)
{
  Group *groups = g_new (Group, count_groups (size));
  gsize number = 0;

  for (gboolean is_king = FALSE; is_king <= TRUE; is_king++)
    DAMIER_FOR_EACH_SQUARE (square, DAMIER_INTERNATIONAL_SQUARES &
                                        ~(is_king ? 0 : DAMIER_INTERNATIONAL_BLACK_ROW))
      for (gsize i = 0; i < (size > 1 ? damier_choose (get_place (square, is_king), size - 1) : 1);
           i++)
        {
          Group group = smaller[i];

          *(is_king ? &group.kings : &group.men) |= damier_bit (square);
          groups[number++] = group;
        }
  return groups;
}

/* White has the one group, and Black the other. FALSE for two pieces on a square. */
static inline gboolean
set_up (DamierPosition *position, Group white, Group black)
{
  position->pieces[DAMIER_WHITE] = white.men | white.kings;
  position->pieces[DAMIER_BLACK] = damier_squares_turn (black.men | black.kings);
  position->kings = white.kings | damier_squares_turn (black.kings);
  return ((white.men & white.kings) | (black.men & black.kings) |
          (position->pieces[DAMIER_WHITE] & position->pieces[DAMIER_BLACK])) == 0;
}

/* A position with no move, or with a capture, needs only the slices that are solved already. */
static guint
find_first_value (const Solver *self, const DamierPosition *position)
{
  const DamierSolving *solving = self->solving;
  const guint8 *solved = solving->smaller != NULL ? solving->smaller : solving->values;
  DamierNetMoveList moves;
  guint best = 1;

  damier_international_list_net_moves (position, &moves);
  if (moves.length > 0 && moves.moves[0].taken == 0)
    return DAMIER_ENDGAME_OPEN + moves.length;

  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      damier_international_apply (&after, &moves.moves[i]);
      best = damier_endgame_improve (best, after.pieces[after.to_move] == 0
                                               ? 1
                                               : solved[damier_international_get_index (&after)]);
    }
  return best;
}

/* Counts one position's work. Now and then it reports, and is FALSE if cancelled. */
static inline gboolean
take_step (Solver *self)
{
  /* Every position is opened, and about half are spread. */
  double expected = 1.5 * (double) damier_international_get_slow_size ();

  if (++self->n_steps % 1024 != 0)
    return TRUE;
  if (self->solving->smaller != NULL)
    damier_solving_report (self->solving, MIN ((double) self->n_steps / expected, 0.99));
  return !g_cancellable_is_cancelled (self->solving->cancellable);
}

static gboolean
open_slice (Solver *self, Slice slice)
{
  guint8 *slot = self->solving->values + slice_start (slice);
  DamierPosition position = { .to_move = DAMIER_WHITE };

  for (gsize waiters = 0; waiters < count_groups (slice.waiters); waiters++)
    for (gsize movers = 0; movers < count_groups (slice.movers); movers++)
      {
        guint value = DAMIER_ENDGAME_DRAW;

        if (set_up (&position, self->groups[slice.movers][movers],
                    self->groups[slice.waiters][waiters]))
          value = find_first_value (self, &position);
        if (value < DAMIER_ENDGAME_OPEN)
          self->longest = MAX (self->longest, value);
        *slot++ = value;
        if (!take_step (self))
          return FALSE;
      }
  return TRUE;
}

/* A solved position that White has just moved to, and the row of those that he may have come from.
 */
typedef struct
{
  DamierPosition position;
  guint value;
  guint8 *parents;
} Child;

/* Tells the parents that have White's `others` and one more piece, on a square of `origins`. */
static inline void
tell_parents (Solver *self,
              const Child *child,
              Group others,
              DamierSquares origins,
              gboolean is_king)
{
  guint places[MAX_GROUP];
  guint count = list_places (others, places);
  gboolean loses = damier_endgame_is_win (child->value);

  DAMIER_FOR_EACH_SQUARE (from, origins)
    {
      guint8 *slot = child->parents + number_with (places, count, get_place (from, is_king));

      if (*slot > DAMIER_ENDGAME_OPEN && (!loses || --*slot == DAMIER_ENDGAME_OPEN))
        {
          *slot = child->value + 1;
          self->longest = MAX (self->longest, *slot);
        }
    }
}

/* Takes back each step that White may have made: a man's, a king's, or the one that crowned it. */
static inline void
take_back_steps (Solver *self, const Child *child, Group white)
{
  DamierSquares empty = damier_international_empty (&child->position);

  DAMIER_FOR_EACH_SQUARE (square, white.men | white.kings)
    {
      DamierSquares to = damier_bit (square);
      Group others = { white.men & ~to, white.kings & ~to };

      if ((to & white.kings) != 0)
        tell_parents (self, child, others, damier_international_king_targets (&child->position, to),
                      TRUE);
      if ((to & (white.men | DAMIER_INTERNATIONAL_BLACK_ROW)) != 0)
        tell_parents (self, child, others, (to >> 6 | to >> 7) & empty, FALSE);
    }
}

static gboolean
spread_value (Solver *self, Slice slice, guint value)
{
  guint8 *parents = self->solving->values + slice_start ((Slice){ slice.waiters, slice.movers });
  const guint8 *start = self->solving->values + slice_start (slice);
  const guint8 *end = start + slice_size (slice);
  guint row_length = count_groups (slice.movers);
  Child child = { .value = value };

  for (const guint8 *at = start; (at = memchr (at, (int) value, end - at)) != NULL; at++)
    {
      guint movers = (guint) (at - start) % row_length;
      Group white = self->groups[slice.waiters][(guint) (at - start) / row_length];

      set_up (&child.position, white, self->groups[slice.movers][movers]);
      child.parents = parents + movers * count_groups (slice.waiters);
      take_back_steps (self, &child, white);
      if (!take_step (self))
        return FALSE;
    }
  return !g_cancellable_is_cancelled (self->solving->cancellable);
}

/* What no result has reached is a draw. */
static gboolean
close_slice (Solver *self, Slice slice)
{
  guint8 *row = self->solving->values + slice_start (slice);
  gsize row_length = count_groups (slice.movers);

  for (gsize waiters = 0; waiters < count_groups (slice.waiters); waiters++, row += row_length)
    {
      if (g_cancellable_is_cancelled (self->solving->cancellable))
        return FALSE;
      for (gsize i = 0; i < row_length; i++)
        row[i] = row[i] > DAMIER_ENDGAME_OPEN ? DAMIER_ENDGAME_DRAW : row[i];
    }
  return TRUE;
}

/* Works back from the shortest results to the longest. */
static gboolean
solve_pieces (Solver *self, guint pieces)
{
  gboolean goes_on = TRUE;

  for (guint movers = 1; movers < pieces && goes_on; movers++)
    goes_on = open_slice (self, (Slice){ movers, pieces - movers });
  for (guint value = 1; value <= self->longest; value++)
    for (guint movers = 1; movers < pieces && goes_on; movers++)
      goes_on = spread_value (self, (Slice){ movers, pieces - movers }, value);
  for (guint movers = 1; movers < pieces && goes_on; movers++)
    goes_on = close_slice (self, (Slice){ movers, pieces - movers });
  return goes_on;
}

gboolean
damier_international_solve (const DamierSolving *solving)
{
  Solver solver = { .solving = solving, .groups = { g_new0 (Group, 1) } };
  gboolean is_solved;

  for (guint size = 1; size <= MAX_GROUP; size++)
    solver.groups[size] = list_groups (solver.groups[size - 1], size);
  is_solved = (solving->smaller != NULL || solve_pieces (&solver, 2)) &&
              solve_pieces (&solver, solving->pieces);
  for (guint size = 0; size <= MAX_GROUP; size++)
    g_free (solver.groups[size]);
  return is_solved;
}
