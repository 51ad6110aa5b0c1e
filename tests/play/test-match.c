/* The rules of the Play page, with no window. */

#include "model/clock.h"
#include "play/new-game.h"
#include "support.h"

#define FEW_PIECES "B:W26:B7,14"

static guint
count_plies (Seat *seat)
{
  return damier_game_get_cursor (seat->game)->ply;
}

static void
test_the_computer_answers (Seat *seat, gconstpointer data)
{
  sit_against_computer (seat, STANDARD, NULL);
  assert_property (seat, "status", "Black to move");
  play (seat->game, "11-15");
  assert_property (seat, "status", "The computer is thinking…");
  g_assert_false (read_flag (seat, "can-move"));
  g_assert_false (damier_match_can (seat->match, DAMIER_ACTION_HINT));

  wait_until (read_flag (seat, "can-move"));
  g_assert_cmpuint (count_plies (seat), ==, 2);
  damier_match_do (seat->match, DAMIER_ACTION_UNDO);
  g_assert_cmpuint (count_plies (seat), ==, 0);
}

static void
test_looking_back_does_not_wake_the_computer (Seat *seat, gconstpointer data)
{
  sit_against_computer (seat, STANDARD, NULL);
  play (seat->game, "11-15");
  wait_until (read_flag (seat, "can-move"));

  damier_match_do (seat->match, DAMIER_ACTION_PREVIOUS);
  assert_property (seat, "status", "White to move");
  g_assert_false (read_flag (seat, "can-move"));
  g_assert_true (damier_match_can (seat->match, DAMIER_ACTION_LET_COMPUTER_MOVE));
  g_settings_set_boolean (seat->settings, "analysis", TRUE);
  g_assert_true (read_flag (seat, "can-move"));
}

static void
look_by_arrows (Seat *seat)
{
  damier_match_do (seat->match, DAMIER_ACTION_FIRST);
}

static void
look_by_a_click (Seat *seat)
{
  damier_match_go_to (seat->match, damier_game_get_root (seat->game));
}

static void
test_every_way_of_looking_keeps_the_main_line (Seat *seat, gconstpointer data)
{
  void (*const ways[]) (Seat *) = { look_by_arrows, look_by_a_click };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      sit_down (seat, game_of (STANDARD, FEW_PIECES, "7-11 26-22"));
      damier_match_do (seat->match, DAMIER_ACTION_REVIEW);
      ways[i](seat);
      play (seat->game, "7-10");
      assert_outline (seat->game, "1:7-11 2:26-22 1:7-10<");
    }
}

static void
test_an_edit_can_be_undone (Seat *seat, gconstpointer data)
{
  sit_down (seat, game_of (STANDARD, NULL, "11-15 23-19"));
  damier_match_do (seat->match, DAMIER_ACTION_DELETE_MOVES);
  assert_property (seat, "last-edit", "Moves deleted");
  assert_outline (seat->game, "1:11-15<");
  damier_match_do (seat->match, DAMIER_ACTION_UNDO);
  assert_property (seat, "last-edit", NULL);
  assert_outline (seat->game, "1:11-15< 2:23-19");

  damier_match_go_to (seat->match, damier_game_get_cursor (seat->game));
  play (seat->game, "22-18");
  damier_match_do (seat->match, DAMIER_ACTION_PROMOTE);
  assert_outline (seat->game, "1:11-15 2:22-18< 2:23-19");
  damier_match_switch_line (seat->match, TRUE);
  damier_match_do (seat->match, DAMIER_ACTION_UNDO);
  assert_outline (seat->game, "1:11-15< 2:22-18 2:23-19");
  damier_match_undo_edit (seat->match);
  assert_outline (seat->game, "1:11-15< 2:23-19 2:22-18");
}

static int
get_run (Seat *seat)
{
  return damier_progress_get_int (seat->progress, "Computer standard", "run", 0);
}

static void
test_a_game_counts_once_across_launches (Seat *seat, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  g_settings_set_boolean (seat->settings, "coach", FALSE);
  sit_against_computer (seat, STANDARD, NULL);
  for (int launch = 0; launch < 3; launch++)
    {
      damier_match_do (seat->match, DAMIER_ACTION_RESIGN);
      g_assert_cmpint (get_run (seat), ==, -1);
      damier_match_do (seat->match, DAMIER_ACTION_UNDO);
      play_at_random (seat->game, rand);
      wait_until (read_flag (seat, "can-move"));
      sit_down (seat, damier_game_copy (seat->game));
    }
}

static void
test_three_losses_offer_an_easier_level (Seat *seat, gconstpointer data)
{
  DamierGame *game = game_of (STANDARD, NULL, "");

  damier_game_set_level (game, DAMIER_WHITE, 3);
  for (int round = 0; round < 3; round++)
    {
      sit_down (seat, damier_game_copy (game));
      assert_property (seat, "next-level", NULL);
      damier_match_do (seat->match, DAMIER_ACTION_RESIGN);
    }
  g_object_unref (game);

  damier_match_do (seat->match, DAMIER_ACTION_NEXT_LEVEL);
  g_assert_cmpuint (damier_game_get_level (seat->next_game, DAMIER_BLACK), ==, 2);
  g_assert_cmpuint (g_settings_get_uint (seat->settings, "level"), ==, 2);
}

static void
count (int *times)
{
  ++*times;
}

static void
test_a_win_is_told (Seat *seat, gconstpointer data)
{
  int wins = 0;

  sit_against_computer (seat, STANDARD, "B:W18:B15");
  g_signal_connect_swapped (seat->match, "won", G_CALLBACK (count), &wins);
  play (seat->game, "15x22");
  g_assert_cmpint (wins, ==, 1);
  g_assert_true (read_flag (seat, "just-ended"));
  assert_property (seat, "remark", "You win. Well played!");

  damier_match_do (seat->match, DAMIER_ACTION_UNDO);
  assert_property (seat, "remark", NULL);
}

static void
test_a_short_game_leads_to_the_full_one (Seat *seat, gconstpointer data)
{
  sit_down (seat, damier_new_game_first_short (seat->settings, STACK_EM));
  g_assert_false (damier_match_can (seat->match, DAMIER_ACTION_FULL_GAME));
  damier_match_do (seat->match, DAMIER_ACTION_RESIGN);
  damier_match_do (seat->match, DAMIER_ACTION_FULL_GAME);
  g_assert_true (damier_game_is_full (seat->next_game));
  g_assert_cmpuint (damier_game_get_level (seat->next_game, DAMIER_BLACK), ==, 1);
}

static void
assert_can_pause (DamierMatch *match)
{
  g_assert_true (damier_match_can (match, DAMIER_ACTION_PAUSE));
}

/* A button that went grey for an instant would lose the keyboard. */
static void
test_noting_the_time_is_no_pause (Seat *seat, gconstpointer data)
{
  DamierGame *game = game_of (STANDARD, NULL, "");

  damier_game_set_time_control (game, (DamierTimeControl){ 600, 0 });
  sit_down (seat, game);
  damier_match_set_on_screen (seat->match, TRUE);
  play (seat->game, "11-15");
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  g_signal_connect (seat->match, "notify::actions", G_CALLBACK (assert_can_pause), NULL);
  damier_match_set_on_screen (seat->match, TRUE);
  g_assert_nonnull (damier_game_get_tag (game, "DamierClockUsed"));
}

static void
test_clocks_run_only_on_screen (Seat *seat, gconstpointer data)
{
  DamierGame *game = game_of (STANDARD, NULL, "");

  damier_game_set_time_control (game, (DamierTimeControl){ 600, 0 });
  sit_down (seat, game);
  play (seat->game, "11-15");
  g_assert_false (damier_match_can (seat->match, DAMIER_ACTION_PAUSE));
  damier_match_set_on_screen (seat->match, TRUE);
  damier_match_do (seat->match, DAMIER_ACTION_PAUSE);
  g_assert_true (g_str_has_suffix (seat->heard->str, "The clocks are paused.|"));
  g_assert_true (damier_match_can (seat->match, DAMIER_ACTION_RESUME));
}

static void
test_the_hint_comes_in_two_steps (Seat *seat, gconstpointer data)
{
  DamierHinter *hinter;

  sit_down (seat, game_of (STANDARD, "B:W18,32:B1,15", ""));
  hinter = damier_match_get_hinter (seat->match);
  damier_match_do (seat->match, DAMIER_ACTION_HINT);
  wait_until (damier_hinter_get_piece (hinter) != 0);
  g_assert_null (damier_hinter_get_move (hinter));
  g_assert_nonnull (strstr (seat->heard->str, "The piece on 15 has a good move."));

  damier_match_do (seat->match, DAMIER_ACTION_HINT);
  g_assert_nonnull (strstr (seat->heard->str, "Play 15x22."));
  g_assert_true (damier_match_play (seat->match, damier_hinter_get_move (hinter), NULL));
  g_assert_cmpuint (damier_hinter_get_piece (hinter), ==, 0);
  assert_property (seat, "remark", NULL);
}

static void
play_a_random_move (Seat *seat, GRand *rand)
{
  DamierMove move;

  g_assert_true (pick_move (rand, damier_game_get_rules (seat->game),
                            damier_game_get_position (seat->game), &move));
  g_assert_true (damier_match_play (seat->match, &move, NULL));
}

/* Whatever is asked, possible or not, the cursor stays in the tree and play can go on. */
static void
test_any_actions_in_any_order (Seat *seat, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    {
      sit_down (seat, game_of (*rules, NULL, ""));
      for (int step = 0; step < 2000; step++)
        {
          DamierAction action = g_rand_int_range (rand, 0, 2 * DAMIER_N_ACTIONS);
          const DamierNode *node;

          if (action == DAMIER_ACTION_HINT || action == DAMIER_ACTION_REVIEW ||
              action == DAMIER_ACTION_REVIEW_ENDED)
            damier_match_undo_edit (seat->match);
          else if (action < DAMIER_N_ACTIONS)
            damier_match_do (seat->match, action);
          else if (read_flag (seat, "can-move"))
            play_a_random_move (seat, rand);

          for (node = damier_game_get_cursor (seat->game); node->parent != NULL;)
            node = node->parent;
          g_assert_true (node == damier_game_get_root (seat->game));
          g_assert_cmpint (read_flag (seat, "can-move"), ==,
                           !damier_game_is_over (seat->game) ||
                               damier_match_can (seat->match, DAMIER_ACTION_KEEP_MOVE));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_seat_test ("/match/the-computer-answers", test_the_computer_answers);
  add_seat_test ("/match/looking-back-does-not-wake-the-computer",
                 test_looking_back_does_not_wake_the_computer);
  add_seat_test ("/match/every-way-of-looking-keeps-the-main-line",
                 test_every_way_of_looking_keeps_the_main_line);
  add_seat_test ("/match/an-edit-can-be-undone", test_an_edit_can_be_undone);
  add_seat_test ("/match/a-game-counts-once-across-launches",
                 test_a_game_counts_once_across_launches);
  add_seat_test ("/match/three-losses-offer-an-easier-level",
                 test_three_losses_offer_an_easier_level);
  add_seat_test ("/match/a-win-is-told", test_a_win_is_told);
  add_seat_test ("/match/a-short-game-leads-to-the-full-one",
                 test_a_short_game_leads_to_the_full_one);
  add_seat_test ("/match/noting-the-time-is-no-pause", test_noting_the_time_is_no_pause);
  add_seat_test ("/match/clocks-run-only-on-screen", test_clocks_run_only_on_screen);
  add_seat_test ("/match/the-hint-comes-in-two-steps", test_the_hint_comes_in_two_steps);
  add_seat_test ("/match/any-actions-in-any-order", test_any_actions_in_any_order);
  return g_test_run ();
}
