/* A careless child who moves first finishes a short game against level 1 soon, and usually wins it.
 * Run with --verbose to see the figures, and with -m thorough for those of
 * docs/development/engine.md. */

#include "support.h"

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
test_is_short_and_winnable (gconstpointer data)
{
  const DamierRules *rules = data;
  guint games = g_test_thorough () ? 400 : 40;
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (guint));
  guint wins = 0;
  guint draws = 0;
  guint median;
  guint long_one;

  for (guint32 seed = 0; seed < games; seed++)
    {
      DamierHistory history;
      guint plies = 0;
      int result;

      damier_history_start (&history, rules, &rules->short_start);
      result = play_counting (&history, (Player){ { .seed = seed }, choose_as_child },
                              (Player){ { .level = 1, .seed = ~seed } }, &plies);
      wins += result > 0;
      draws += result == 0;
      g_array_append_val (lengths, plies);
    }
  g_array_sort (lengths, compare_lengths);
  median = g_array_index (lengths, guint, games / 2);
  long_one = g_array_index (lengths, guint, games * 9 / 10);
  g_test_message ("%u games: %u won, %u drawn; %u plies at the median, %u at the ninth decile",
                  games, wins, draws, median, long_one);

  g_assert_cmpuint (wins * 2, >, games);
  g_assert_cmpuint (draws * 10, <=, games);
  g_assert_cmpuint (median, >=, 20);
  g_assert_cmpuint (median, <=, 72);
  g_assert_cmpuint (long_one, <=, 90);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("short-game-is-short-and-winnable", test_is_short_and_winnable);
  return g_test_run ();
}
