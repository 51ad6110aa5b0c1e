/* Stack'Em where a jump crowns: its place among the games, and what jumping one square many times
 * does to the bounds of move.h. */

#include "rules/draughts-moves.h"
#include "rules/speech.h"
#include "support.h"

#define CROWNING (&damier_stack_em_crowning_rules)

static void
test_is_a_choice (void)
{
  g_assert_true (damier_rules_find ("stack-em-crowning") == CROWNING);
  g_assert_true (damier_rules_get_game (CROWNING) == &damier_stack_em_rules);
  g_assert_true (damier_rules_get_choice (&damier_stack_em_rules) == CROWNING);
  g_assert_null (damier_rules_get_choice (&damier_standard_rules));
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    g_assert_true (*rules != CROWNING);
}

/* Every jump takes a checker, so no run is longer than this one. */
static void
test_longest_run (void)
{
  DamierPosition position = position_of (CROWNING, "W:W22:B18(bbbbbbbbbbb)");
  DamierNetMoveList moves;
  DamierMove route;

  CROWNING->list_net_moves (&position, &moves);
  g_assert_cmpuint (moves.length, ==, 1);
  g_assert_cmpuint (damier_net_move_count_taken (moves.moves), ==, CROWNING->n_checkers);
  route = damier_rules_find_route (CROWNING, &position, moves.moves);
  g_assert_cmpuint (route.length, ==, CROWNING->n_checkers + 1);
  CROWNING->apply (&position, moves.moves);
  assert_position (CROWNING, &position, "B:WK22(bbbbbbbbbbbb):B");
}

/* Over every way to pile `checkers` or fewer on the squares of `open`. */
static guint
count_most_runs (DamierPosition position, // NOLINT(misc-no-recursion)
                 DamierSquares open,
                 guint checkers)
{
  DamierNetMoveList moves;
  guint most = 0;

  if (open == 0 || checkers == 0)
    {
      CROWNING->list_net_moves (&position, &moves);
      return moves.length > 0 && moves.moves[0].taken != 0 ? moves.length : 0;
    }
  for (guint height = 0; height <= checkers; height++)
    {
      guint count = count_most_runs (position, open & (open - 1), checkers - height);

      most = MAX (most, count);
      damier_position_put (&position, damier_squares_first (open),
                           &(DamierPiece){ DAMIER_BLACK, .guards = height });
    }
  return most;
}

/* The most runs that a stack on an even rank can have, when `blocked` are occupied. It can only
 * ever jump nine squares. Blocking a landing square is no more than emptying those round it, what
 * lies under the last enemy checker is never jumped, and a man has some of a king's runs: so a lone
 * king and every piling of the enemy cover all cases. */
static guint
bound_stack (DamierSquare from, DamierSquares blocked)
{
  const DamierSquares jumpable = G_GUINT64_CONSTANT (0x00007e007e007e00) & DAMIER_DARK_SQUARES;
  DamierSquares round = blocked << 7 | blocked << 9 | blocked >> 7 | blocked >> 9;
  DamierPosition king = { { 0, damier_bit (from) }, damier_bit (from), .to_move = DAMIER_WHITE };

  return count_most_runs (king, jumpable & ~round, CROWNING->n_checkers);
}

static void
test_most_runs_of_a_stack (void)
{
  g_assert_cmpuint (bound_stack (damier_square_from_number (CROWNING->grid, 22), 0), ==, 48);
}

/* Twelve times that would not fit. But the board is four sets of eight squares that no jump leaves,
 * and the stacks of one set block each other. The last two sets are the first two turned round. */
static void
test_move_list_bound (void)
{
  static const DamierSquares sets[] = { G_GUINT64_CONSTANT (0x0044001100440011),
                                        G_GUINT64_CONSTANT (0x0011004400110044) };
  guint most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    for (DamierSquares stacks = sets[i]; stacks != 0; stacks = (stacks - 1) & sets[i])
      {
        guint sum = 0;

        DAMIER_FOR_EACH_SQUARE (from, stacks)
          sum += bound_stack (from, stacks & ~damier_bit (from));
        most = MAX (most, sum);
      }
  g_test_message ("%u runs in a set", most);
  g_assert_cmpuint (4 * most, <=, DAMIER_MAX_MOVES);
}

static void
test_each_jump_is_written_and_spoken (void)
{
  DamierPosition position = position_of (CROWNING, "W:W22:B4,18(bww)");
  g_autoptr (GArray) moves = damier_rules_list_moves (CROWNING, &position);
  const DamierMove *move = &g_array_index (moves, DamierMove, 0);
  g_autofree char *text = damier_move_to_string (move, CROWNING, &position);
  g_autofree char *words = damier_speak_move (CROWNING, &position, move);

  g_assert_cmpstr (text, ==, "22x15x22");
  g_assert_cmpstr (words, ==,
                   "White jumps from 22 to 15. The top checker on 18 is taken prisoner. "
                   "The man is crowned. Then it jumps to 22. "
                   "The top checker on 18 is taken prisoner. 2 prisoners are freed.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stack-em-crowning/is-a-choice-within-stack-em", test_is_a_choice);
  g_test_add_func ("/stack-em-crowning/longest-run", test_longest_run);
  g_test_add_func ("/stack-em-crowning/most-runs-of-a-stack", test_most_runs_of_a_stack);
  if (g_test_thorough ())
    g_test_add_func ("/stack-em-crowning/move-list-bound", test_move_list_bound);
  g_test_add_func ("/stack-em-crowning/each-jump-is-written-and-spoken",
                   test_each_jump_is_written_and_spoken);
  return g_test_run ();
}
