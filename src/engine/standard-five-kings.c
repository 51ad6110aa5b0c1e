/* Standard's three kings against two, solved in about a second with the distance to the win. */

#include <string.h>

#include "engine/score.h"
#include "engine/standard-endgames.h"
#include "rules/draughts-moves.h"

#define N_DARK 32
#define N_PAIRS (N_DARK * (N_DARK - 1) / 2)
#define N_TRIOS (N_PAIRS * (N_DARK - 2) / 3)
#define N_POSITIONS (2 * N_TRIOS * N_PAIRS)

/* A position's byte is one more than the plies to its end. From OPEN up it has no end so far, and
 * counts the moves not yet known to lose: what stays there is a draw. */
#define OPEN 200

/* Kings move alike for both sides, so here the three are always Black's. */
typedef struct
{
  DamierSquares pairs[N_PAIRS];
  DamierSquares trios[N_TRIOS];
  DamierSquares neighbours[DAMIER_N_SQUARES];
  guint longest;
  guint8 values[N_POSITIONS];
} FiveKings;

static gboolean
covers (const DamierPosition *position)
{
  guint black = damier_squares_count (position->pieces[DAMIER_BLACK]);
  guint white = damier_squares_count (position->pieces[DAMIER_WHITE]);

  return MIN (black, white) == 2 && MAX (black, white) == 3 &&
         position->kings == damier_position_occupied (position);
}

/* Its place among the sets of as many dark squares. */
static guint
number_set (DamierSquares squares)
{
  guint number = 0;
  guint seen = 0;

  DAMIER_FOR_EACH_SQUARE (square, squares)
    {
      guint n = (guint) square / 2;

      seen++;
      number += seen == 1 ? n : seen == 2 ? n * (n - 1) / 2 : n * (n - 1) * (n - 2) / 6;
    }
  return number;
}

static guint
number_position (DamierSquares trio, DamierSquares pair, gboolean pair_moves)
{
  return ((pair_moves ? N_TRIOS : 0) + number_set (trio)) * N_PAIRS + number_set (pair);
}

static DamierPosition
find_position (const FiveKings *self, guint number)
{
  DamierSquares trio = self->trios[number / N_PAIRS % N_TRIOS];
  DamierSquares pair = self->pairs[number % N_PAIRS];

  return (DamierPosition){ .pieces = { trio, pair },
                           .kings = trio | pair,
                           .to_move = number < N_POSITIONS / 2 ? DAMIER_BLACK : DAMIER_WHITE };
}

static void
list_sets (FiveKings *self)
{
  DAMIER_FOR_EACH_SQUARE (a, DAMIER_DARK_SQUARES)
    DAMIER_FOR_EACH_SQUARE (b, DAMIER_DARK_SQUARES & ~damier_bit (a))
      {
        DamierSquares pair = damier_bit (a) | damier_bit (b);

        if (damier_squares_touch (damier_standard_rules.grid, a, b))
          self->neighbours[a] |= damier_bit (b);
        self->pairs[number_set (pair)] = pair;
        DAMIER_FOR_EACH_SQUARE (c, DAMIER_DARK_SQUARES & ~pair)
          self->trios[number_set (pair | damier_bit (c))] = pair | damier_bit (c);
      }
}

/* A capture leads into the tables; any other position has to wait for those that follow it. */
static guint
find_first_value (DamierTables *tables, const DamierPosition *position)
{
  const DamierRules *rules = &damier_standard_rules;
  int best = -DAMIER_SCORE_WIN;
  DamierNetMoveList moves;

  if ((position->pieces[DAMIER_BLACK] & position->pieces[DAMIER_WHITE]) != 0)
    return OPEN;
  rules->list_net_moves (position, &moves);
  if (moves.length == 0)
    return 1;
  if (moves.moves[0].taken == 0)
    return OPEN + moves.length;

  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      int score = -DAMIER_SCORE_WIN;

      rules->apply (&after, &moves.moves[i]);
      damier_tables_probe (tables, rules, &after, &score);
      best = MAX (best, -score);
    }
  return best == 0 ? OPEN : damier_score_get_plies (best) + 2;
}

static void
set_value (FiveKings *self, guint8 *slot, guint value)
{
  *slot = (guint8) value;
  if (value < OPEN)
    self->longest = MAX (self->longest, value);
}

/* One move to a loss for the opponent wins; it takes all of them leading to his win to lose. */
static void
tell_parents (FiveKings *self, guint number)
{
  DamierPosition position = find_position (self, number);
  DamierSide mover = damier_opponent (position.to_move);
  guint value = self->values[number];

  DAMIER_FOR_EACH_SQUARE (to, position.pieces[mover])
    DAMIER_FOR_EACH_SQUARE (from, self->neighbours[to] & ~position.kings)
      {
        DamierSquares pieces[2] = { position.pieces[0], position.pieces[1] };
        guint8 *slot;

        pieces[mover] ^= damier_bit (from) | damier_bit (to);
        slot = &self->values[number_position (pieces[0], pieces[1], mover == DAMIER_WHITE)];
        if (*slot > OPEN && (value % 2 == 1 || --*slot == OPEN))
          set_value (self, slot, value + 1);
      }
}

static gpointer
solve (DamierTables *tables, GCancellable *cancellable)
{
  g_autofree FiveKings *self = g_new0 (FiveKings, 1);
  const guint8 *end = self->values + N_POSITIONS;

  list_sets (self);
  for (guint number = 0; number < N_POSITIONS; number++)
    {
      DamierPosition position = find_position (self, number);

      if (number % N_PAIRS == 0 && g_cancellable_is_cancelled (cancellable))
        return NULL;
      set_value (self, &self->values[number], find_first_value (tables, &position));
    }

  for (guint value = 1; value <= self->longest; value++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      for (const guint8 *at = self->values; (at = memchr (at, (int) value, end - at)) != NULL; at++)
        tell_parents (self, (guint) (at - self->values));
    }
  return g_steal_pointer (&self);
}

static int
probe (gconstpointer solution, const DamierPosition *position)
{
  const FiveKings *self = solution;
  DamierSide strong =
      damier_squares_count (position->pieces[DAMIER_BLACK]) == 3 ? DAMIER_BLACK : DAMIER_WHITE;
  int value = self->values[number_position (position->pieces[strong],
                                            position->pieces[damier_opponent (strong)],
                                            position->to_move != strong)];

  if (value >= OPEN)
    return 0;
  return value % 2 == 0 ? DAMIER_SCORE_WIN - (value - 1) : (value - 1) - DAMIER_SCORE_WIN;
}

const DamierTaughtEnding damier_standard_five_kings = { covers, solve, probe };
