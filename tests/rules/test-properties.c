/* What holds in every position of seeded random games. */

#include "rules/draughts-moves.h"
#include "rules/walk.h"
#include "support.h"

#define N_POSITIONS 1500
#define LONGEST_GAME 120

typedef void (*Property) (const DamierRules *rules,
                          const DamierPosition *position,
                          const DamierMove *move);

/* Random games from the start never bring a king home, so some begin from a scattered board. */
static DamierPosition
scatter (GRand *rand, const DamierRules *rules)
{
  DamierPosition position = { 0 };

  for (guint i = 0; i < 2 * rules->n_checkers; i++)
    {
      DamierSquare square = (DamierSquare) g_rand_int_range (rand, 0, DAMIER_N_SQUARES);
      gboolean is_on_last_row =
          damier_square_rank (rules->grid, square) % (rules->grid->size - 1) == 0;
      DamierPiece piece = { i % 2, g_rand_boolean (rand) || is_on_last_row };

      if (damier_squares_have (rules->squares & ~rules->homes[0] & ~rules->homes[1], square))
        damier_position_put (&position, square, &piece);
    }
  return position;
}

static void
check_along_games (const DamierRules *rules, Property property)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  DamierPosition position = rules->start;
  DamierMove move;

  for (int i = 1; i <= N_POSITIONS; i++)
    {
      if (i % LONGEST_GAME == 0 || !pick_move (rand, rules, &position, &move))
        {
          position = g_rand_boolean (rand) ? rules->start : scatter (rand, rules);
          continue;
        }
      property (rules, &position, &move);
      g_assert_true (damier_rules_play (rules, &position, &move, &position, NULL));
    }
}

static guint
count_all (const DamierPosition *position)
{
  return damier_position_count_checkers (position, DAMIER_BLACK) +
         damier_position_count_checkers (position, DAMIER_WHITE);
}

/* A checker leaves the board only by an effect that says so. */
static void
checkers_are_conserved (const DamierRules *rules,
                        const DamierPosition *position,
                        const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, position, move);
  guint count = count_all (position);
  DamierPosition after;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);

      if (effect->kind == DAMIER_EFFECT_TAKE || effect->kind == DAMIER_EFFECT_UNLOAD ||
          effect->kind == DAMIER_EFFECT_GO_HOME)
        count -= effect->count;
      g_assert_cmpuint (count_all (&effect->after), ==, count);
    }
  g_assert_true (damier_rules_play (rules, position, move, &after, NULL));
  g_assert_cmpuint (count_all (&after), ==, count);
  g_assert_cmphex (damier_position_occupied (&after) & (rules->homes[0] | rules->homes[1]), ==, 0);
}

static void
fen_round_trips (const DamierRules *rules, const DamierPosition *position, const DamierMove *move)
{
  g_autofree char *fen = damier_fen_write (rules, position);
  DamierPosition again = position_of (rules, fen);

  g_assert_true (damier_position_equal (&again, position));
  g_assert_cmphex (damier_position_hash (&again), ==, damier_position_hash (position));
}

/* What a person can enter hop by hop is exactly what the generator lists. Each listed move has a
 * route (or list_moves complains), so equal counts mean equal sets. */
static void
walk_matches_generator (const DamierRules *rules,
                        const DamierPosition *position,
                        const DamierMove *move)
{
  g_autoptr (GArray) listed = damier_rules_list_moves (rules, position);
  guint walked = move->length == 0 ? 1 : 0;
  DamierWalk walk;

  DAMIER_FOR_EACH_SQUARE (from, rules->squares)
    if (damier_walk_begin (&walk, rules, position, from, NULL))
      {
        g_autoptr (GArray) endings = damier_walk_list_endings (&walk, NULL, 0);

        g_assert_cmpuint (endings->len, >, 0);
        walked += endings->len;
      }
  g_assert_cmpuint (walked, ==, listed->len);
}

static void
test_checkers_are_conserved (gconstpointer rules)
{
  check_along_games (rules, checkers_are_conserved);
}

static void
test_fen_round_trips (gconstpointer rules)
{
  check_along_games (rules, fen_round_trips);
}

static void
test_walk_matches_generator (gconstpointer rules)
{
  check_along_games (rules, walk_matches_generator);
}

/* Names, places and the half turn, which the network's inputs rely on, all agree. */
static void
test_squares_lie_on_the_grid (gconstpointer data)
{
  const DamierRules *rules = data;
  const DamierGrid *grid = rules->grid;
  DamierSquare squares[DAMIER_N_SQUARES];
  guint n_squares = damier_squares_in_order (rules, squares);
  DamierSquares seen = 0;

  for (guint i = 0; i < n_squares; i++)
    {
      const char *name = damier_square_name (rules, squares[i]);
      int file = damier_square_file (grid, squares[i]);
      int rank = damier_square_rank (grid, squares[i]);

      g_assert_cmpuint (damier_square_scan (rules, &name), ==, squares[i]);
      g_assert_cmpuint (damier_square_at (grid, file, rank), ==, squares[i]);
      g_assert_cmpuint (damier_square_at (grid, grid->size - 1 - file, grid->size - 1 - rank), ==,
                        damier_square_turn (squares[i]));
      seen |= damier_bit (squares[i]);
    }
  g_assert_cmphex (seen, ==, rules->squares);
  g_assert_cmpuint (damier_square_at (grid, grid->size, 0), ==, DAMIER_NO_SQUARE);
  g_assert_cmpuint (damier_square_from_number (grid, 0), ==, DAMIER_NO_SQUARE);
  g_assert_cmpuint (damier_square_from_number (grid, grid->n_numbers + 1), ==, DAMIER_NO_SQUARE);
}

static void
test_limits_fit_the_shared_types (gconstpointer data)
{
  const DamierRules *rules = data;

  g_assert_cmpuint (rules->stall_limit, <=, DAMIER_MAX_STALL);
  g_assert_cmpuint (damier_position_count_checkers (&rules->start, DAMIER_BLACK), ==,
                    rules->n_checkers);
  g_assert_true (!rules->has_stacks || rules->n_checkers < DAMIER_ONE_PRISONER);
}

/* A king's jumps can only ever pass over nine squares, and blocking a landing square is no more
 * than removing the enemies round it: so every case is a subset of those nine. */
static void
test_move_list_bound (void)
{
  const DamierSquares inner = G_GUINT64_CONSTANT (0x007e7e7e7e7e7e00) & DAMIER_DARK_SQUARES;
  const DamierSquares even_ranks = G_GUINT64_CONSTANT (0x00ff00ff00ff00ff);

  DAMIER_FOR_EACH_SQUARE (from, DAMIER_DARK_SQUARES)
    {
      DamierSquares jumpable =
          inner & (damier_squares_have (even_ranks, from) ? ~even_ranks : even_ranks);

      g_assert_cmpuint (damier_squares_count (jumpable), ==, 9);
      for (DamierSquares enemy = jumpable; enemy != 0; enemy = (enemy - 1) & jumpable)
        {
          DamierPosition position = { { damier_bit (from), enemy }, damier_bit (from) };

          g_assert_cmpuint (damier_draughts_count_moves (&position) *
                                damier_standard_rules.n_checkers,
                            <=, DAMIER_MAX_MOVES);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("checkers-are-conserved-and-homes-empty", test_checkers_are_conserved);
  add_test_for_each_game ("squares-lie-on-the-grid", test_squares_lie_on_the_grid);
  add_test_for_each_game ("limits-fit-the-shared-types", test_limits_fit_the_shared_types);
  add_test_for_each_game ("fen-round-trips", test_fen_round_trips);
  add_test_for_each_game ("walk-matches-generator", test_walk_matches_generator);
  g_test_add_func ("/rules/move-list-bound", test_move_list_bound);
  return g_test_run ();
}
