/* Clocks, and undo against the computer. */

#include "model/clock.h"
#include "model/history.h"
#include "model/players.h"
#include "support.h"

static void
play_in (DamierGame *game, const char *move, gint64 time)
{
  damier_game_use_time (game, damier_game_get_cursor (game)->ply, time);
  play (game, move);
  damier_game_press_clock (game, damier_game_get_cursor (game));
}

static void
assert_clocks (DamierGame *game, gint64 black, gint64 white)
{
  g_assert_cmpint (damier_game_get_time_left (game, DAMIER_BLACK), ==, black);
  g_assert_cmpint (damier_game_get_time_left (game, DAMIER_WHITE), ==, white);
}

static void
test_clocks_follow_the_cursor (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);

  damier_game_set_time_control (game, (DamierTimeControl){ 3600, 5 });
  play_in (game, "11-15", 1000);
  play_in (game, "23-19", 61400);
  play_in (game, "8-11", 20000);
  assert_clocks (game, 3589000, 3544000);
  g_assert_cmpstr (damier_game_get_cursor (game)->notes[DAMIER_NOTE_COMMANDS], ==,
                   "[%clk 0:59:49]");

  damier_game_use_time (game, 3, 1500);
  damier_game_use_time (game, 3, 250);
  assert_clocks (game, 3589000, 3542250);
  damier_game_undo (game);
  assert_clocks (game, 3604000, 3544000);
  damier_game_go_to (game, damier_game_get_root (game));
  assert_clocks (game, 3600000, 3600000);
}

static void
test_a_loss_on_time_shows_zero_until_undone (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, "B:W21:B1", "1-5");

  damier_game_set_time_control (game, (DamierTimeControl){ 60, 0 });
  damier_game_end (game, (DamierOutcome){ DAMIER_RESULT_BLACK_WINS, DAMIER_END_TIME });
  assert_clocks (game, 60000, 0);
  damier_game_undo (game);
  assert_clocks (game, 60000, 60000);
}

static void
test_only_a_sound_tag_of_ours_makes_a_clock (void)
{
  static const char *const values[] = { "", "60", "-1+0", "60+x", "99999999999999999999+1" };
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);

  damier_game_set_tag (game, "TimeControl", "600+5");
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      damier_game_set_tag (game, "DamierClock", values[i]);
      g_assert_cmpuint (damier_game_get_time_control (game).seconds, ==, 0);
    }
}

static void
test_undo_goes_to_the_persons_turn (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);

  damier_game_set_level (game, DAMIER_BLACK, 3);
  play (game, "11-15 23-19 8-11 22-17");
  damier_game_undo_turn (game);
  assert_outline (game, "1:11-15 2:23-19 3:8-11< 4:22-17");
  damier_game_undo_turn (game);
  assert_outline (game, "1:11-15< 2:23-19 3:8-11 4:22-17");
  g_assert_false (damier_game_can_undo_turn (game));
  damier_game_redo_turn (game);
  assert_outline (game, "1:11-15 2:23-19 3:8-11< 4:22-17");

  damier_game_set_level (game, DAMIER_BLACK, DAMIER_PERSON);
  damier_game_undo_turn (game);
  assert_outline (game, "1:11-15 2:23-19< 3:8-11 4:22-17");
}

static void
test_history_starts_at_the_last_progress (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, "B:WK32:B1,K4", "1-5 32-27 4-8");
  const DamierNode *cursor = damier_game_get_cursor (game);
  g_autoptr (GArray) earlier = damier_node_list_earlier (cursor);

  g_assert_cmpuint (earlier->len, ==, 2);
  g_assert_true (damier_position_equal (&g_array_index (earlier, DamierPosition, 0),
                                        &cursor->parent->parent->position));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/follows-the-cursor", test_clocks_follow_the_cursor);
  g_test_add_func ("/clock/a-loss-on-time-shows-zero-until-undone",
                   test_a_loss_on_time_shows_zero_until_undone);
  g_test_add_func ("/clock/only-a-sound-tag-of-ours-makes-one",
                   test_only_a_sound_tag_of_ours_makes_a_clock);
  g_test_add_func ("/players/undo-goes-to-the-persons-turn", test_undo_goes_to_the_persons_turn);
  g_test_add_func ("/history/starts-at-the-last-progress",
                   test_history_starts_at_the_last_progress);
  return g_test_run ();
}
