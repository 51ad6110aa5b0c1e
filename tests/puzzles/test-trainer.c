#include "learn/puzzles/trainer.h"
#include "store/progress.h"

#include <math.h>

#define TODAY 739000

typedef struct
{
  DamierProgress *progress;
  DamierTrainer *trainer;
} Fixture;

static char *
get (gpointer progress, const char *group, const char *key)
{
  return damier_progress_get_string (progress, group, key);
}

static void
set (gpointer progress, const char *group, const char *key, const char *value)
{
  damier_progress_set_string (progress, group, key, value);
}

static void
open_progress (Fixture *self, const char *path)
{
  self->progress = damier_progress_new (path);
  self->trainer = damier_trainer_new (damier_puzzles_load (&damier_standard_rules),
                                      &(DamierNotebook){ get, set, self->progress });
}

static void
set_up (Fixture *self, gconstpointer data)
{
  open_progress (self, NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  damier_trainer_free (self->trainer);
  g_object_unref (self->progress);
}

static const DamierPuzzle *
play (Fixture *self, DamierTry try, guint day)
{
  const DamierPuzzle *puzzle = damier_trainer_choose (self->trainer, NULL, day);

  damier_trainer_record (self->trainer, puzzle, try, day);
  return puzzle;
}

static void
test_starts_easy (Fixture *self, gconstpointer data)
{
  const DamierPuzzle *first = damier_trainer_choose (self->trainer, NULL, TODAY);

  g_assert_false (damier_trainer_has_begun (self->trainer));
  g_assert_cmpstr (damier_rating_describe (first->rating), ==, "Beginner");
  g_assert_true (damier_trainer_choose (self->trainer, NULL, TODAY) == first);
}

static void
test_strong_solver_climbs_fast (Fixture *self, gconstpointer data)
{
  for (guint i = 0; i < 15; i++)
    play (self, DAMIER_TRY_SOLVED, TODAY);
  g_assert_cmpuint (damier_trainer_get_level (self->trainer), >, 1200);
  g_assert_cmpuint (play (self, DAMIER_TRY_SOLVED, TODAY)->rating, >, 1000);
}

static void
test_a_first_miss_costs_little (Fixture *self, gconstpointer data)
{
  play (self, DAMIER_TRY_MISSED, TODAY);
  g_assert_cmpuint (damier_trainer_get_level (self->trainer), ==, 470);
}

/* A solver who succeeds by the odds that ratings stand for. */
static void
test_level_finds_the_solver (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int strength = 600; strength <= 1400; strength += 400)
    {
      g_free (damier_progress_reset (self->progress, damier_trainer_get_prefix (self->trainer)));
      for (guint i = 0; i < 100; i++)
        {
          const DamierPuzzle *puzzle = damier_trainer_choose (self->trainer, NULL, TODAY);
          double chances = 1 / (1 + pow (10, ((int) puzzle->rating - strength) / 400.0));

          damier_trainer_record (
              self->trainer, puzzle,
              g_rand_double (rand) < chances ? DAMIER_TRY_SOLVED : DAMIER_TRY_MISSED, TODAY);
        }
      g_assert_cmpfloat_with_epsilon (damier_trainer_get_level (self->trainer), strength, 200);
    }
}

static void
test_only_a_first_try_is_rated (Fixture *self, gconstpointer data)
{
  const DamierPuzzle *puzzle = damier_trainer_choose (self->trainer, NULL, TODAY);

  g_assert_cmpint (damier_trainer_record (self->trainer, puzzle, DAMIER_TRY_SKIPPED, TODAY), ==, 0);
  g_assert_true (damier_trainer_choose (self->trainer, NULL, TODAY) != puzzle);
  g_assert_cmpint (damier_trainer_record (self->trainer, puzzle, DAMIER_TRY_MISSED, TODAY), <, 0);
  g_assert_cmpint (damier_trainer_record (self->trainer, puzzle, DAMIER_TRY_SOLVED, TODAY), ==, 0);
}

static void
test_missed_puzzle_comes_back_four_times (Fixture *self, gconstpointer data)
{
  static const guint waits[] = { 1, 3, 7, 21 };
  const DamierPuzzle *missed = play (self, DAMIER_TRY_MISSED, TODAY);
  guint day = TODAY;

  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    {
      day += waits[i];
      for (guint turn = 0; turn < 8; turn++)
        g_assert_true (play (self, DAMIER_TRY_SOLVED, day - 1) != missed);
      g_assert_true (damier_trainer_is_owed (self->trainer, missed));
      g_assert_true (play (self, DAMIER_TRY_SOLVED, day) == missed);
    }
  g_assert_false (damier_trainer_is_owed (self->trainer, missed));
}

static void
test_early_success_does_not_shorten_the_way (Fixture *self, gconstpointer data)
{
  const DamierPuzzle *missed = play (self, DAMIER_TRY_MISSED, TODAY);

  for (guint i = 0; i < 5; i++)
    damier_trainer_record (self->trainer, missed, DAMIER_TRY_SOLVED, TODAY);
  play (self, DAMIER_TRY_SOLVED, TODAY);
  g_assert_true (play (self, DAMIER_TRY_SKIPPED, TODAY + 1) == missed);
  for (guint i = 0; i < 3; i++)
    g_assert_true (play (self, DAMIER_TRY_SOLVED, TODAY + 1) != missed);
  g_assert_true (play (self, DAMIER_TRY_SOLVED, TODAY + 2) == missed);
}

static void
test_misses_alternate_with_new_ones (Fixture *self, gconstpointer data)
{
  const DamierPuzzle *first = play (self, DAMIER_TRY_MISSED, TODAY);
  const DamierPuzzle *second = play (self, DAMIER_TRY_MISSED, TODAY);

  g_assert_true (play (self, DAMIER_TRY_SOLVED, TODAY + 1) == first);
  g_assert_true (play (self, DAMIER_TRY_SOLVED, TODAY + 1) != second);
  g_assert_true (play (self, DAMIER_TRY_SOLVED, TODAY + 1) == second);
}

static void
test_missed_ones_can_be_asked_for (Fixture *self, gconstpointer data)
{
  const DamierPuzzle *first = play (self, DAMIER_TRY_MISSED, TODAY);
  const DamierPuzzle *second = play (self, DAMIER_TRY_MISSED, TODAY);

  g_assert_cmpuint (damier_trainer_tally (self->trainer, NULL).missed, ==, 2);
  g_assert_true (damier_trainer_choose_missed (self->trainer) == first);
  damier_trainer_record (self->trainer, first, DAMIER_TRY_SKIPPED, TODAY);
  g_assert_true (damier_trainer_choose_missed (self->trainer) == second);
  damier_trainer_record (self->trainer, first, DAMIER_TRY_SOLVED, TODAY);
  damier_trainer_record (self->trainer, second, DAMIER_TRY_SOLVED, TODAY);
  g_assert_null (damier_trainer_choose_missed (self->trainer));
  g_assert_cmpuint (damier_trainer_tally (self->trainer, NULL).solved, ==, 2);
}

static void
test_theme_is_played_through (Fixture *self, gconstpointer data)
{
  const DamierTheme *fork = damier_theme_find ("fork");
  const DamierPuzzle *first = damier_trainer_choose (self->trainer, fork, TODAY);
  guint total = damier_trainer_tally (self->trainer, fork).total;

  for (guint i = 0; i < total; i++)
    {
      const DamierPuzzle *puzzle = damier_trainer_choose (self->trainer, fork, TODAY);

      g_assert_true (puzzle->theme == fork);
      damier_trainer_record (self->trainer, puzzle, DAMIER_TRY_SOLVED, TODAY);
    }
  g_assert_cmpuint (damier_trainer_tally (self->trainer, fork).solved, ==, total);
  g_assert_true (damier_trainer_choose (self->trainer, fork, TODAY) == first);
  g_assert_null (damier_trainer_choose (self->trainer, damier_theme_find ("ladder"), TODAY));
}

static void
test_each_day_has_its_own_puzzle (Fixture *self, gconstpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const DamierPuzzle *daily = damier_trainer_get_daily (self->trainer, TODAY);

  for (guint day = TODAY; day < TODAY + 365; day++)
    g_assert_true (
        g_hash_table_add (seen, (gpointer) damier_trainer_get_daily (self->trainer, day)));
  damier_trainer_record (self->trainer, daily, DAMIER_TRY_SOLVED, TODAY);
  g_assert_true (damier_trainer_get_daily (self->trainer, TODAY) == daily);
}

static void
test_streak_counts_days_in_a_row (Fixture *self, gconstpointer data)
{
  damier_trainer_finish_daily (self->trainer, TODAY);
  damier_trainer_finish_daily (self->trainer, TODAY);
  damier_trainer_finish_daily (self->trainer, TODAY + 1);
  g_assert_true (damier_trainer_is_daily_done (self->trainer, TODAY + 1));
  g_assert_false (damier_trainer_is_daily_done (self->trainer, TODAY + 2));
  g_assert_cmpuint (damier_trainer_get_streak (self->trainer, TODAY + 2), ==, 2);
  g_assert_cmpuint (damier_trainer_get_streak (self->trainer, TODAY + 3), ==, 0);
  damier_trainer_finish_daily (self->trainer, TODAY + 3);
  g_assert_cmpuint (damier_trainer_get_streak (self->trainer, TODAY + 3), ==, 1);
}

static void
test_damaged_values_are_ignored (Fixture *self, gconstpointer data)
{
  static const char *const values[] = { "", "-5", "x", "99999999999", "missed", "missed a b" };
  const DamierPuzzle *puzzle = damier_trainer_choose (self->trainer, NULL, TODAY);

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      damier_progress_set_string (self->progress, "Puzzles standard", "level", values[i]);
      damier_progress_set_string (self->progress, "Puzzles standard", "turn", values[i]);
      damier_progress_set_string (self->progress, "Puzzles standard played", puzzle->id, values[i]);
      g_assert_cmpuint (damier_trainer_get_level (self->trainer), ==, 500);
      g_assert_nonnull (damier_trainer_choose (self->trainer, NULL, TODAY));
    }
}

/* The file is never changed: what a release has written, every later one reads. */
static void
test_first_format_is_read (void)
{
  Fixture self;

  open_progress (&self, g_test_get_filename (G_TEST_DIST, "puzzles", "progress-1.ini", NULL));
  g_assert_cmpuint (damier_trainer_get_level (self.trainer), ==, 612);
  g_assert_cmpuint (damier_trainer_get_streak (self.trainer, TODAY), ==, 4);
  g_assert_cmpuint (damier_trainer_tally (self.trainer, NULL).solved, ==, 2);
  g_assert_cmpstr (damier_trainer_choose (self.trainer, NULL, TODAY + 1)->id, ==, "023620a3");
  tear_down (&self, NULL);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/trainer/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("starts-easy", test_starts_easy);
  add ("strong-solver-climbs-fast", test_strong_solver_climbs_fast);
  add ("a-first-miss-costs-little", test_a_first_miss_costs_little);
  add ("level-finds-the-solver", test_level_finds_the_solver);
  add ("only-a-first-try-is-rated", test_only_a_first_try_is_rated);
  add ("missed-puzzle-comes-back-four-times", test_missed_puzzle_comes_back_four_times);
  add ("early-success-does-not-shorten-the-way", test_early_success_does_not_shorten_the_way);
  add ("misses-alternate-with-new-ones", test_misses_alternate_with_new_ones);
  add ("missed-ones-can-be-asked-for", test_missed_ones_can_be_asked_for);
  add ("theme-is-played-through", test_theme_is_played_through);
  add ("each-day-has-its-own-puzzle", test_each_day_has_its_own_puzzle);
  add ("streak-counts-days-in-a-row", test_streak_counts_days_in_a_row);
  add ("damaged-values-are-ignored", test_damaged_values_are_ignored);
  g_test_add_func ("/trainer/first-format-is-read", test_first_format_is_read);
  return g_test_run ();
}
