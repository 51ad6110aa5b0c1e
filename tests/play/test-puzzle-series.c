/* How puzzles are posed and scored. */

#include "../model/support.h"
#include "play/puzzle-series.h"

#define TODAY 740000

static gboolean
note (DamierPuzzleSeries *series, DamierAttempt *attempt)
{
  return damier_puzzle_series_note (series, attempt, TODAY);
}

static void
take_hint (DamierAttempt *attempt, DamierMove *move)
{
  g_autoptr (DamierHint) hint = damier_attempt_hint (attempt, NULL, NULL);

  *move = hint->move;
}

/* The hints go to a second attempt, so that this one stays clean. */
static void
solve (DamierAttempt *attempt)
{
  g_autoptr (DamierAttempt) helped = damier_attempt_new (damier_attempt_get_task (attempt), NULL);
  DamierMove move;

  while (!damier_attempt_is_solved (attempt))
    {
      do
        take_hint (helped, &move);
      while (move.length == 0);
      damier_verdict_free (damier_attempt_play (helped, &move, NULL, NULL));
      damier_verdict_free (damier_attempt_play (attempt, &move, NULL, NULL));
    }
}

static void
test_a_clean_solution_raises_the_level (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (DamierAttempt) attempt = NULL;
  DamierPuzzleSeries series;

  damier_puzzle_series_init (&series, progress, STANDARD, "");
  attempt = damier_puzzle_series_next (&series, TODAY);
  g_assert_false (note (&series, attempt));
  g_assert_cmpstr (damier_puzzle_series_get_title (&series, FALSE), ==, "Puzzle");
  solve (attempt);
  g_assert_true (note (&series, attempt));
  g_assert_cmpint (series.change, >, 0);
}

static void
test_only_the_first_outcome_counts (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (DamierAttempt) attempt = NULL;
  g_autoptr (DamierAttempt) resumed = NULL;
  DamierPuzzleSeries series;
  DamierPuzzleSeries relaunched;
  DamierMove move;
  guint level;

  damier_puzzle_series_init (&series, progress, STANDARD, "");
  attempt = damier_puzzle_series_next (&series, TODAY);
  take_hint (attempt, &move);
  take_hint (attempt, &move);
  g_assert_true (note (&series, attempt));
  level = damier_trainer_get_level (series.trainer);

  resumed = damier_puzzle_series_resume (&relaunched, progress, TODAY);
  g_assert_true (relaunched.puzzle == series.puzzle);
  solve (resumed);
  g_assert_false (note (&relaunched, resumed));
  g_assert_cmpuint (damier_trainer_get_level (series.trainer), ==, level);
}

static void
test_only_a_beginner_is_spared_the_drop (void)
{
  static const struct
  {
    int level;
    const char *ending;
    const char *note;
  } cases[] = {
    { 500, "Your level: 500", "This one comes back tomorrow." },
    { 899, "Your level: 899", "This one comes back tomorrow." },
    { 900, "Your level: 870\u00a0(−30)", "Your level dips a little, to bring easier puzzles." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
      g_autoptr (DamierAttempt) attempt = NULL;
      g_autofree char *level = NULL;
      g_autofree char *outcome = NULL;
      DamierPuzzleSeries series;
      DamierMove move;

      damier_progress_set_int (progress, "Puzzles standard", "level", cases[i].level);
      damier_puzzle_series_init (&series, progress, STANDARD, "");
      attempt = damier_puzzle_series_next (&series, TODAY);
      take_hint (attempt, &move);
      take_hint (attempt, &move);
      g_assert_true (note (&series, attempt));
      level = damier_puzzle_series_describe_level (&series);
      outcome = damier_puzzle_series_describe_outcome (&series, TODAY);
      g_assert_true (g_str_has_suffix (level, cases[i].ending));
      g_assert_cmpstr (outcome, ==, cases[i].note);
      g_assert_cmpint (damier_trainer_get_level (series.trainer), ==, cases[i].level - 30);
    }
}

static void
test_a_day_has_one_puzzle (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (DamierAttempt) attempt = NULL;
  DamierPuzzleSeries series;

  damier_puzzle_series_init (&series, progress, STANDARD, DAMIER_SERIES_DAILY);
  attempt = damier_puzzle_series_next (&series, TODAY);
  solve (attempt);
  damier_puzzle_series_note (&series, attempt, TODAY + 1);
  g_assert_true (damier_trainer_is_daily_done (series.trainer, TODAY));
  g_assert_null (damier_puzzle_series_next (&series, TODAY));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle-series/a-clean-solution-raises-the-level",
                   test_a_clean_solution_raises_the_level);
  g_test_add_func ("/puzzle-series/only-the-first-outcome-counts",
                   test_only_the_first_outcome_counts);
  g_test_add_func ("/puzzle-series/a-day-has-one-puzzle", test_a_day_has_one_puzzle);
  g_test_add_func ("/puzzle-series/only-a-beginner-is-spared-the-drop",
                   test_only_a_beginner_is_spared_the_drop);
  return g_test_run ();
}
