/* The curves of winning chances, and the tool that fits them. */

#include "engine/score.h"
#include "outcomes.h"
#include "support.h"

#define WIDEST_LEAD 300

static void
test_odds_are_sound (gconstpointer rules)
{
  DamierOdds below = damier_odds_for_score (rules, -DAMIER_SCORE_KNOWN_WIN);

  g_assert_cmpfloat (below.loss, ==, 1);
  for (int score = -WIDEST_LEAD; score <= WIDEST_LEAD; score++)
    {
      DamierOdds odds = damier_odds_for_score (rules, score);

      g_assert_cmpfloat_with_epsilon (odds.win + odds.draw + odds.loss, 1, 1e-9);
      g_assert_cmpfloat (odds.win, ==, damier_odds_for_score (rules, -score).loss);
      g_assert_cmpfloat (odds.win, >=, below.win);
      below = odds;
    }
  g_assert_cmpfloat (below.win, >, 0.9);
}

static void
test_the_game_was_fitted (gconstpointer rules)
{
  DamierOddsCurve unfitted = { 0, DAMIER_SCORE_PER_LOGIT };

  g_assert_cmpfloat (damier_odds_for_score (rules, 10).win, !=,
                     damier_odds_curve_read (&unfitted, 10).win);
}

static void
test_a_known_curve_is_found_again (void)
{
  const DamierOddsCurve known = { 45, 11 };
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));
  DamierOddsCurve found;

  for (int score = -100; score <= 100; score += 5)
    {
      DamierOdds odds = damier_odds_curve_read (&known, score);
      Outcome three[] = { { score, 1, odds.win },
                          { score, 0, odds.draw },
                          { score, -1, odds.loss } };

      g_array_append_vals (outcomes, three, G_N_ELEMENTS (three));
    }
  found = outcomes_fit (outcomes);
  g_assert_cmpfloat_with_epsilon (found.margin, known.margin, 0.3);
  g_assert_cmpfloat_with_epsilon (found.scale, known.scale, 0.3);
}

/* A result given to the wrong side would make the leader lose. */
static void
test_leaders_win_the_games_played (gconstpointer rules)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));
  double agreement = 0;
  double games = 0;

  for (guint32 seed = 1; seed <= 6; seed++)
    outcomes_add_game (outcomes, rules, seed, 100);
  for (guint i = 0; i < outcomes->len; i++)
    {
      const Outcome *outcome = &g_array_index (outcomes, Outcome, i);

      agreement += outcome->weight * outcome->result * outcome->score;
      games += outcome->weight;
    }
  g_assert_cmpfloat (agreement, >, 0);
  g_assert_cmpfloat (games, <, 6.001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/a-known-curve-is-found-again", test_a_known_curve_is_found_again);
  add_test_for_each_game ("odds-are-sound", test_odds_are_sound);
  add_test_for_each_game ("the-game-was-fitted", test_the_game_was_fitted);
  add_test_for_each_game ("leaders-win-the-games-played", test_leaders_win_the_games_played);
  return g_test_run ();
}
