/* How long a solver waits: for the set to load, and for his first move to be judged. */

#include "learn/attempt.h"
#include "learn/puzzles/puzzle.h"

#include <time.h>

#define MAX_LOAD_MS 50
#define MAX_VERDICT_MS 1000

static double
count_ms_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

/* The slowest of the first few legal moves, right or wrong, and of "show me". */
static double
time_verdicts (const DamierPuzzle *puzzle)
{
  g_autoptr (DamierTask) task = damier_puzzle_pose (puzzle);
  g_autoptr (GArray) moves = damier_rules_list_moves (puzzle->rules, &puzzle->start);
  double slowest = 0;

  for (guint i = 0; i <= 2; i++)
    {
      g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, NULL);
      const DamierMove *move = i < 2 ? &g_array_index (moves, DamierMove, i) : NULL;
      clock_t start = clock ();
      double ms;

      damier_verdict_free (damier_attempt_play (attempt, move, NULL, NULL));
      ms = count_ms_since (start);
      slowest = MAX (slowest, ms);
    }
  return slowest;
}

static void
bench_game (gconstpointer rules)
{
  clock_t start = clock ();
  g_autoptr (GArray) puzzles = damier_puzzles_load (rules);
  double load = count_ms_since (start);
  double slowest = 0;
  double sum = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      double ms = time_verdicts (&g_array_index (puzzles, DamierPuzzle, i));

      sum += ms;
      slowest = MAX (slowest, ms);
    }
  g_test_message ("%u puzzles: loaded in %.1f ms; a verdict in %.1f ms, at worst %.0f ms",
                  puzzles->len, load, sum / puzzles->len, slowest);
  g_assert_cmpfloat (load, <, MAX_LOAD_MS);
  g_assert_cmpfloat (slowest, <, MAX_VERDICT_MS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autofree char *path = g_strconcat ("/puzzles/speed/", (*rules)->id, NULL);

      g_test_add_data_func (path, *rules, bench_game);
    }
  return g_test_run ();
}
