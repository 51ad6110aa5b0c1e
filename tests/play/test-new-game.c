/* Short games, and the levels that have been beaten. */

#include "engine/levels.h"
#include "play/new-game.h"
#include "play/streak.h"
#include "play/victories.h"
#include "support.h"

static void
test_first_short_game (gconstpointer data)
{
  const DamierRules *rules = data;
  g_autoptr (GSettings) settings = fresh_settings ();
  g_autoptr (DamierGame) game = NULL;
  g_autoptr (DamierGame) rematch = NULL;
  DamierSide first = rules->start.to_move;

  g_settings_set_uint (settings, "level", 6);
  g_settings_set_uint (settings, "side", damier_opponent (first));
  g_settings_set_boolean (settings, "clock", TRUE);
  g_settings_set_boolean (settings, "against-computer", FALSE);
  game = damier_new_game_first_short (settings, rules);
  g_assert_true (damier_game_is_short (game));
  g_assert_cmpuint (damier_game_get_level (game, first), ==, DAMIER_PERSON);
  g_assert_cmpuint (damier_game_get_level (game, damier_opponent (first)), ==, 1);
  g_assert_null (damier_game_get_tag (game, "TimeControl"));

  rematch = damier_new_game_rematch (game, 0);
  g_assert_true (damier_game_is_short (rematch));
  g_assert_cmpuint (damier_game_get_level (rematch, first), ==, 1);
}

/* Black, a person, beats level 2. */
static DamierGame *
win_from (const DamierPosition *start, DamierProgress *progress)
{
  DamierGame *game = damier_game_new (STANDARD, start);

  damier_game_set_level (game, DAMIER_WHITE, 2);
  damier_game_end (game, (DamierOutcome){ DAMIER_RESULT_BLACK_WINS, DAMIER_END_RESIGNATION });
  damier_streak_count (progress, game);
  return game;
}

static void
test_first_win_is_remembered (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (DamierGame) game = win_from (NULL, progress);

  g_assert_cmpstr (damier_victories_add (progress, game), ==, "First win at this level!");
  g_assert_cmpstr (damier_victories_add (progress, game), ==, "Victory!");
  for (guint level = 1; level <= DAMIER_N_LEVELS; level++)
    {
      g_assert_cmpint (damier_victories_has (progress, STANDARD, level), ==, level == 2);
      g_assert_false (damier_victories_has (progress, RACE, level));
    }
}

static void
test_short_wins_do_not_count (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (DamierGame) game = NULL;

  for (guint i = 0; i < 3; i++)
    {
      g_clear_object (&game);
      game = win_from (&STANDARD->short_start, progress);
      g_assert_cmpstr (damier_victories_add (progress, game), ==, "Victory!");
    }
  g_assert_false (damier_victories_has (progress, STANDARD, 2));
  g_assert_cmpuint (damier_streak_suggest (progress, STANDARD, 2), ==, 0);

  for (guint i = 0; i < 3; i++)
    g_object_unref (win_from (NULL, progress));
  g_assert_cmpuint (damier_streak_suggest (progress, STANDARD, 2), ==, 3);
  g_assert_cmpuint (damier_streak_suggest_after (progress, game), ==, 0);
}

static void
test_short_game_is_no_problem (Seat *seat, gconstpointer data)
{
  sit_down (seat, damier_game_new (STANDARD, &STANDARD->short_start));
  g_assert_false (damier_match_can (seat->match, DAMIER_ACTION_SOLVE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("first-short-game", test_first_short_game);
  g_test_add_func ("/victories/first-win-is-remembered", test_first_win_is_remembered);
  g_test_add_func ("/victories/short-wins-do-not-count", test_short_wins_do_not_count);
  add_seat_test ("/short-game/is-no-problem", test_short_game_is_no_problem);
  return g_test_run ();
}
