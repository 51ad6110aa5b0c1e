/* A line of the analysis: carried on to its end, stepped through, and added to the game. */

#include "play/analyst.h"
#include "play/whole-line.h"
#include "support.h"

static DamierWholeLine *
open_best_line (Seat *seat)
{
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (seat->tables, 20000);
  DamierWholeLine *line;

  damier_analyst_ask (analyst, damier_game_get_rules (seat->game),
                      damier_game_get_cursor (seat->game));
  wait_until (!damier_analyst_is_busy (analyst));
  line = damier_whole_line_new (seat->match, seat->tables,
                                &damier_analyst_get_analysis (analyst)->moves[0]);
  wait_until (!damier_whole_line_is_extending (line));
  return line;
}

static void
test_goes_to_the_end (Seat *seat, gconstpointer data)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    guint plies;
    DamierResult result;
  } cases[] = {
    { STANDARD, "B:W30,32:B1,23", 109, DAMIER_RESULT_BLACK_WINS },
    { STANDARD, "W:WK29:BK22,K1", 2, DAMIER_RESULT_BLACK_WINS },
    { INTERNATIONAL, "W:WK46:BK28", 1, DAMIER_RESULT_WHITE_WINS },
    { STACK_EM, "B:WK29:BK18", 3, DAMIER_RESULT_BLACK_WINS },
    { RACE, "B:Wb2,h7:BKc3", 1, DAMIER_RESULT_BLACK_WINS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierWholeLine) line = NULL;

      sit_down (seat, game_of (cases[i].rules, cases[i].fen, ""));
      line = open_best_line (seat);
      g_assert_cmpuint (damier_whole_line_get_length (line), ==, cases[i].plies);
      g_assert_cmpint (damier_whole_line_get_node (line, cases[i].plies)->judged.result, ==,
                       cases[i].result);
      assert_outline (seat->game, "<");
    }
}

static void
test_a_draw_stays_drawn (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierWholeLine) line = NULL;
  int score;

  sit_down (seat, game_of (STANDARD, "B:W32:B1", ""));
  line = open_best_line (seat);
  g_assert_cmpuint (damier_whole_line_get_length (line), ==, 20);
  g_assert_true (damier_tables_probe (seat->tables, STANDARD,
                                      &damier_whole_line_get_node (line, 20)->position, &score));
  g_assert_cmpint (score, ==, 0);
}

static void
test_steps_and_plays (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierWholeLine) line = NULL;

  sit_down (seat, game_of (STANDARD, "W:WK29:BK22,K1", ""));
  line = open_best_line (seat);
  damier_whole_line_go_to (line, -1);
  g_assert_cmpuint (damier_whole_line_get_step (line), ==, 0);
  damier_whole_line_go_to (line, 99);
  g_assert_cmpuint (damier_whole_line_get_step (line), ==, 2);

  damier_whole_line_set_playing (line, TRUE);
  g_assert_cmpuint (damier_whole_line_get_step (line), ==, 1);
  wait_until (!damier_whole_line_is_playing (line));
  g_assert_cmpuint (damier_whole_line_get_step (line), ==, 2);

  damier_whole_line_set_playing (line, TRUE);
  damier_whole_line_go_to (line, 0);
  g_assert_false (damier_whole_line_is_playing (line));
}

static void
test_is_added_as_a_variation (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierWholeLine) line = NULL;

  sit_down (seat, game_of (STANDARD, "B:WK29:BK18", "18-14"));
  damier_match_do (seat->match, DAMIER_ACTION_FIRST);
  line = open_best_line (seat);
  damier_whole_line_go_to (line, 1);
  damier_whole_line_add (line);
  assert_outline (seat->game, "1:18-14 1:18-22< 2:29-25 3:22x29");
  g_assert_false (damier_whole_line_can_be_added (line));
}

static void
test_never_plays_a_contest (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierWholeLine) line = NULL;

  sit_against_computer (seat, STANDARD, "B:WK29:BK18");
  line = open_best_line (seat);
  g_assert_false (damier_whole_line_can_be_added (line));
  damier_whole_line_add (line);
  assert_outline (seat->game, "<");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_seat_test ("/whole-line/goes-to-the-end-of-the-game", test_goes_to_the_end);
  add_seat_test ("/whole-line/a-draw-stays-drawn", test_a_draw_stays_drawn);
  add_seat_test ("/whole-line/steps-and-plays", test_steps_and_plays);
  add_seat_test ("/whole-line/is-added-as-a-variation", test_is_added_as_a_variation);
  add_seat_test ("/whole-line/never-plays-a-contest", test_never_plays_a_contest);
  return g_test_run ();
}
