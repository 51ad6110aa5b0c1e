/* The coach who plays along, in a match. */

#include "model/clock.h"
#include "play/mistakes.h"
#include "play/status.h"
#include "play/training.h"
#include "rules/notation.h"
#include "support.h"

/* 14-18 gives a man away. */
#define LOOSE "B:W22,23,29,30,31,32:B1,2,3,4,14,15"

static DamierCoach *
coach_of (Seat *seat)
{
  return damier_match_get_coach (seat->match);
}

static void
play_and_listen (Seat *seat, const char *move)
{
  play (seat->game, move);
  wait_until (!damier_coach_holds_the_game (coach_of (seat)) ||
              damier_coach_is_warning (coach_of (seat)));
}

static gboolean
says (Seat *seat, const char *start)
{
  g_autofree char *text = damier_coach_get_text (coach_of (seat));

  return text != NULL && g_str_has_prefix (text, start);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Longer than the computer's pause. */
static void
let_time_pass (void)
{
  gboolean has_passed = FALSE;

  g_timeout_add_once (600, set_flag, &has_passed);
  wait_until (has_passed);
}

static void
test_the_computer_waits_for_the_answer (Seat *seat, gconstpointer data)
{
  sit_against_computer (seat, STANDARD, LOOSE);
  play_and_listen (seat, "14-18");
  let_time_pass ();
  g_assert_true (says (seat, "Careful! This lets White take"));
  g_assert_cmpuint (damier_coach_get_signs (coach_of (seat))->danger.length, >, 0);
  assert_property (seat, "status", "The computer is waiting");
  g_assert_cmpuint (damier_game_get_cursor (seat->game)->ply, ==, 1);

  damier_match_do (seat->match, DAMIER_ACTION_PLAY_ON);
  g_assert_false (damier_match_can (seat->match, DAMIER_ACTION_TAKE_BACK));
  wait_until (damier_game_get_cursor (seat->game)->ply == 2);
}

static void
test_a_better_move_is_praised (Seat *seat, gconstpointer data)
{
  g_autoptr (GArray) queue = NULL;

  sit_against_computer (seat, STANDARD, LOOSE);
  play_and_listen (seat, "14-18");
  damier_match_do (seat->match, DAMIER_ACTION_TAKE_BACK);
  g_assert_cmpuint (damier_game_get_cursor (seat->game)->ply, ==, 0);
  g_assert_null (damier_coach_get_text (coach_of (seat)));

  queue = damier_mistakes_list (seat->progress, STANDARD, damier_training_get_today ());
  g_assert_cmpuint (queue->len, ==, 1);

  play_and_listen (seat, "2-6");
  wait_until (read_flag (seat, "can-move"));
  g_assert_true (says (seat, "Much better!"));
}

static void
test_a_warning_outlasts_a_relaunch_but_not_the_coach (Seat *seat, gconstpointer data)
{
  sit_against_computer (seat, STANDARD, LOOSE);
  play_and_listen (seat, "14-18");
  sit_down (seat, damier_game_copy (seat->game));
  wait_until (damier_coach_is_warning (coach_of (seat)));

  damier_coach_set_plays_along (coach_of (seat), FALSE);
  g_assert_false (g_settings_get_boolean (seat->settings, "coach"));
  wait_until (damier_game_get_cursor (seat->game)->ply == 2);
}

static void
test_where_it_plays_along (Seat *seat, gconstpointer data)
{
  static const struct
  {
    guint level;
    int seconds;
    gboolean unasked;
    gboolean asked;
  } cases[] = {
    { 1, 0, TRUE, TRUE },     { 4, 0, TRUE, TRUE },  { 5, 0, FALSE, TRUE },
    { 1, 600, FALSE, FALSE }, { 0, 0, FALSE, TRUE }, { 0, 600, FALSE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierGame *game = game_of (STANDARD, NULL, "");

      damier_game_set_level (game, DAMIER_WHITE, cases[i].level);
      damier_game_set_time_control (game, (DamierTimeControl){ cases[i].seconds });
      sit_down (seat, game);
      g_assert_cmpint (damier_coach_plays_along (coach_of (seat)), ==, cases[i].unasked);
      damier_coach_set_plays_along (coach_of (seat), TRUE);
      g_assert_cmpint (damier_coach_plays_along (coach_of (seat)), ==, cases[i].asked);
    }
}

static void
test_between_two_people_the_next_move_plays_on (Seat *seat, gconstpointer data)
{
  sit_down (seat, game_of (STANDARD, LOOSE, ""));
  damier_coach_set_plays_along (coach_of (seat), TRUE);
  play_and_listen (seat, "14-18");
  g_assert_true (damier_coach_is_warning (coach_of (seat)));
  g_assert_true (read_flag (seat, "can-move"));
  play (seat->game, "23x14");
  g_assert_false (damier_coach_is_warning (coach_of (seat)));
}

static void
test_it_shows_the_threat (Seat *seat, gconstpointer data)
{
  const DamierCoachSigns *signs;
  g_autofree char *move = NULL;

  sit_against_computer (seat, STANDARD, "B:W18,22,29,30,31:B1,2,3,4,15");
  damier_match_do (seat->match, DAMIER_ACTION_THREAT);
  wait_until (says (seat, "White threatens to take a piece on 15."));
  signs = damier_coach_get_signs (coach_of (seat));
  move = damier_move_to_string (&signs->danger.moves[0], STANDARD, NULL);
  g_assert_cmpstr (move, ==, "18x11");
  g_assert_cmpuint (signs->named, !=, 0);
  g_assert_nonnull (strstr (seat->heard->str, "On the board: 18x11"));
}

static void
test_the_hint_and_the_threat_take_turns (Seat *seat, gconstpointer data)
{
  DamierHinter *hinter;

  sit_against_computer (seat, STANDARD, "B:W18,22,29,30,31:B1,2,3,4,15");
  hinter = damier_match_get_hinter (seat->match);
  damier_match_do (seat->match, DAMIER_ACTION_THREAT);
  wait_until (says (seat, "White threatens"));
  damier_match_do (seat->match, DAMIER_ACTION_HINT);
  wait_until (damier_hinter_get_piece (hinter) != 0);
  g_assert_cmpuint (damier_coach_get_signs (coach_of (seat))->danger.length, ==, 0);
  damier_match_do (seat->match, DAMIER_ACTION_THREAT);
  g_assert_cmpuint (damier_hinter_get_piece (hinter), ==, 0);
}

static void
test_it_says_one_thing_at_a_time (Seat *seat, gconstpointer data)
{
  g_autofree char *text = NULL;

  sit_against_computer (seat, STANDARD, "B:W14,23:B9");
  play (seat->game, "9x18x27");
  g_assert_null (damier_coach_get_text (coach_of (seat)));

  sit_against_computer (seat, STANDARD, "B:W14,23,29,21,25:B1,2,3,4,9");
  play_and_listen (seat, "9x18x27");
  text = damier_coach_get_text (coach_of (seat));
  g_assert_cmpstr (damier_coach_get_rule (coach_of (seat)), ==, "S3");
  g_assert_null (strchr (text, '!'));
}

static void
test_starting_squares_come_to_matter (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierGame) source = game_of (RACE, "B:WKe3,Kc5:Bb2,Kf5", "");
  const DamierPosition *position = damier_game_get_position (source);
  g_autofree char *note = NULL;

  sit_down (seat, damier_game_new_stalled (RACE, position, 39));
  assert_property (seat, "stall-note", NULL);
  sit_down (seat, damier_game_new_stalled (RACE, position, 40));
  g_assert_cmpuint (damier_status_find_losing_squares (seat->game), ==,
                    RACE->start.pieces[DAMIER_BLACK]);
  g_object_get (seat->match, "stall-note", &note, NULL);
  g_assert_nonnull (strstr (note, "stalls in 20 moves"));

  sit_down (seat, damier_game_new_stalled (STANDARD, NULL, 70));
  assert_property (seat, "stall-note", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_seat_test ("/coach/the-computer-waits-for-the-answer",
                 test_the_computer_waits_for_the_answer);
  add_seat_test ("/coach/a-better-move-is-praised", test_a_better_move_is_praised);
  add_seat_test ("/coach/a-warning-outlasts-a-relaunch-but-not-the-coach",
                 test_a_warning_outlasts_a_relaunch_but_not_the_coach);
  add_seat_test ("/coach/where-it-plays-along", test_where_it_plays_along);
  add_seat_test ("/coach/between-two-people-the-next-move-plays-on",
                 test_between_two_people_the_next_move_plays_on);
  add_seat_test ("/coach/it-shows-the-threat", test_it_shows_the_threat);
  add_seat_test ("/coach/the-hint-and-the-threat-take-turns",
                 test_the_hint_and_the_threat_take_turns);
  add_seat_test ("/coach/it-says-one-thing-at-a-time", test_it_says_one_thing_at_a_time);
  add_seat_test ("/coach/starting-squares-come-to-matter", test_starting_squares_come_to_matter);
  return g_test_run ();
}
