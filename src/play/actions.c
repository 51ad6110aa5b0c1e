#include "play/actions.h"

#include "learn/review/findings.h"
#include "model/clock.h"
#include "model/players.h"
#include "play/intent.h"

static DamierActions
allow (DamierAction action, gboolean is_possible)
{
  return (DamierActions) (is_possible != FALSE) << action;
}

/* Someone is looking through a finished game, whose moves and result must stay as they are. */
static gboolean
is_browsing (DamierGame *game, const DamierMatchFacts *facts)
{
  return facts->is_studying && damier_node_is_on_main_line (damier_game_get_cursor (game));
}

static gboolean
has_ended (DamierGame *game)
{
  return damier_game_get_outcome (game).result != DAMIER_RESULT_NONE;
}

static DamierActions
find_turn_actions (DamierGame *game, const DamierMatchFacts *facts)
{
  gboolean goes_on = !damier_game_is_over (game);
  gboolean is_computers = damier_game_is_computers_turn (game);

  return allow (DAMIER_ACTION_UNDO,
                damier_game_can_undo_turn (game) || facts->is_mid_move || facts->can_undo_edit) |
         allow (DAMIER_ACTION_REDO, damier_game_can_redo (game)) |
         allow (DAMIER_ACTION_HINT, goes_on && !is_computers) |
         allow (DAMIER_ACTION_THREAT, goes_on && !is_computers && !facts->is_coach_warning) |
         allow (DAMIER_ACTION_TAKE_BACK, facts->is_coach_warning) |
         allow (DAMIER_ACTION_PLAY_ON, facts->is_coach_warning) |
         allow (DAMIER_ACTION_LET_COMPUTER_MOVE, goes_on && is_computers &&
                                                     !is_browsing (game, facts) &&
                                                     !facts->is_computer_thinking);
}

static DamierActions
find_clock_actions (DamierGame *game, const DamierMatchFacts *facts)
{
  return allow (DAMIER_ACTION_SAY_TIME, damier_game_get_time_control (game).seconds > 0) |
         allow (DAMIER_ACTION_PAUSE, facts->are_clocks_running) |
         allow (DAMIER_ACTION_RESUME, facts->are_clocks_paused);
}

static DamierActions
find_ending_actions (DamierGame *game, const DamierMatchFacts *facts)
{
  const DamierNode *first = damier_game_get_root (game)->first_child;
  gboolean has_computer = damier_game_has_computer (game);
  gboolean can_end = !has_ended (game) && !is_browsing (game, facts);
  gboolean can_review = first != NULL && !facts->is_reviewing;

  return allow (DAMIER_ACTION_RESIGN, can_end) |
         allow (DAMIER_ACTION_AGREE_DRAW, can_end && !has_computer) |
         allow (DAMIER_ACTION_OFFER_DRAW, can_end && has_computer && !facts->is_computer_thinking) |
         allow (DAMIER_ACTION_REVIEW, can_review) |
         allow (DAMIER_ACTION_REVIEW_ENDED,
                can_review && has_ended (game) &&
                    damier_review_get_chances (first, DAMIER_BLACK) < 0);
}

static DamierActions
find_next_game_actions (DamierGame *game, const DamierMatchFacts *facts)
{
  const DamierNode *root = damier_game_get_root (game);
  const DamierNode *cursor = damier_game_get_cursor (game);
  gboolean is_problem = !damier_game_is_full (game) && !damier_game_is_short (game) &&
                        !damier_game_has_computer (game) &&
                        root->judged.result == DAMIER_RESULT_NONE;

  return allow (DAMIER_ACTION_REMATCH, damier_game_is_over (game)) |
         allow (DAMIER_ACTION_FULL_GAME,
                damier_game_is_over (game) && damier_game_is_short (game)) |
         allow (DAMIER_ACTION_NEXT_LEVEL, facts->has_next_level) |
         allow (DAMIER_ACTION_FROM_HERE, cursor->judged.result == DAMIER_RESULT_NONE) |
         allow (DAMIER_ACTION_SOLVE, is_problem && (facts->is_studying || cursor == root));
}

static DamierActions
find_tree_actions (DamierGame *game)
{
  const DamierNode *cursor = damier_game_get_cursor (game);
  gboolean is_in_variation = !damier_node_is_on_main_line (cursor);
  gboolean is_contest = damier_intent_is_contest (game);

  return allow (DAMIER_ACTION_FIRST, cursor->parent != NULL) |
         allow (DAMIER_ACTION_PREVIOUS, cursor->parent != NULL) |
         allow (DAMIER_ACTION_NEXT, damier_game_can_redo (game)) |
         allow (DAMIER_ACTION_LAST, damier_game_can_redo (game)) |
         allow (DAMIER_ACTION_PROMOTE, is_in_variation) |
         allow (DAMIER_ACTION_DELETE_VARIATION, is_in_variation) |
         allow (DAMIER_ACTION_DELETE_MOVES, cursor->parent != NULL && !is_in_variation) |
         allow (DAMIER_ACTION_CORRECT, cursor->parent != NULL && !is_contest);
}

DamierActions
damier_actions_find_possible (DamierGame *game, const DamierMatchFacts *facts)
{
  if (facts->is_correcting)
    return allow (DAMIER_ACTION_KEEP_MOVE, TRUE) | allow (DAMIER_ACTION_UNDO, TRUE);
  return find_turn_actions (game, facts) | find_clock_actions (game, facts) |
         find_ending_actions (game, facts) | find_next_game_actions (game, facts) |
         find_tree_actions (game);
}
