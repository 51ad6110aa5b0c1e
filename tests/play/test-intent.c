/* Whether a new move becomes the main line: the table of docs/manual/playing.md. */

#include "../model/support.h"
#include "model/clock.h"
#include "model/players.h"
#include "play/intent.h"

#define MAIN_LINE "1:11-15 2:22-17< 2:23-19"
#define VARIATION "1:11-15 2:23-19 2:22-17<"

static const DamierOutcome resignation = { DAMIER_RESULT_WHITE_WINS, DAMIER_END_RESIGNATION };

static void
does (DamierIntent *intent, DamierGame *game, DamierIntentEvent event)
{
  damier_intent_note (intent, game, event);
  damier_intent_apply (intent, game, FALSE);
}

static DamierGame *
open_game (DamierIntent *intent)
{
  DamierGame *game = game_of (STANDARD, NULL, "11-15 23-19");

  does (intent, game, DAMIER_INTENT_OPEN);
  return game;
}

static void
replace_reply (DamierIntent *intent, DamierGame *game, DamierIntentEvent event)
{
  does (intent, game, event);
  damier_game_go_to (game, damier_game_get_root (game)->first_child);
  play (game, "22-17");
}

static void
test_undo_replaces (void)
{
  DamierIntent intent;
  g_autoptr (DamierGame) game = open_game (&intent);

  does (&intent, game, DAMIER_INTENT_LOOK);
  replace_reply (&intent, game, DAMIER_INTENT_UNDO);
  assert_outline (game, MAIN_LINE);
}

static void
test_looking_branches_until_an_ending (void)
{
  DamierIntent intent;
  g_autoptr (DamierGame) game = open_game (&intent);

  replace_reply (&intent, game, DAMIER_INTENT_LOOK);
  assert_outline (game, VARIATION);
  replace_reply (&intent, game, DAMIER_INTENT_UNDO);
  assert_outline (game, VARIATION);

  does (&intent, game, DAMIER_INTENT_END);
  damier_game_end (game, resignation);
  assert_outline (game, MAIN_LINE);
}

static void
test_a_contest_is_always_the_game (void)
{
  DamierIntent intent;
  g_autoptr (DamierGame) against_computer = open_game (&intent);
  g_autoptr (DamierGame) against_clock = open_game (&intent);

  damier_game_set_level (against_computer, DAMIER_BLACK, 1);
  replace_reply (&intent, against_computer, DAMIER_INTENT_LOOK);
  assert_outline (against_computer, MAIN_LINE);

  damier_game_set_time_control (against_clock, (DamierTimeControl){ 60, 0 });
  replace_reply (&intent, against_clock, DAMIER_INTENT_LOOK);
  assert_outline (against_clock, MAIN_LINE);
}

static void
test_a_finished_game_stays_once_studied (void)
{
  DamierIntent intent;
  g_autoptr (DamierGame) game = open_game (&intent);

  does (&intent, game, DAMIER_INTENT_REVIEW);
  g_assert_false (damier_game_get_keeps_main_line (game));
  damier_game_end (game, resignation);
  does (&intent, game, DAMIER_INTENT_UNDO);
  g_assert_false (damier_game_get_keeps_main_line (game));

  does (&intent, game, DAMIER_INTENT_REVIEW);
  replace_reply (&intent, game, DAMIER_INTENT_UNDO);
  assert_outline (game, VARIATION);

  intent = (DamierIntent){ 0 };
  does (&intent, game, DAMIER_INTENT_OPEN);
  g_assert_true (intent.is_studying);
}

static void
test_analysis_branches (void)
{
  DamierIntent intent;
  g_autoptr (DamierGame) game = open_game (&intent);

  damier_intent_apply (&intent, game, TRUE);
  damier_game_undo (game);
  play (game, "22-17");
  assert_outline (game, VARIATION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intent/undo-replaces", test_undo_replaces);
  g_test_add_func ("/intent/looking-branches-until-an-ending",
                   test_looking_branches_until_an_ending);
  g_test_add_func ("/intent/a-contest-is-always-the-game", test_a_contest_is_always_the_game);
  g_test_add_func ("/intent/a-finished-game-stays-once-studied",
                   test_a_finished_game_stays_once_studied);
  g_test_add_func ("/intent/analysis-branches", test_analysis_branches);
  return g_test_run ();
}
