/* What a person asks of a DamierMatch: to play, to look, to edit, and each of its actions. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/history.h"
#include "model/players.h"
#include "play/correction.h"
#include "play/match-private.h"
#include "play/move-text.h"
#include "play/new-game.h"
#include "play/streak.h"

/* Looking */

static void
say_place (DamierMatch *self)
{
  g_autofree char *place = damier_describe_cursor (self->game);

  damier_match_say (self, place);
}

void
damier_match_go_to (DamierMatch *self, DamierNode *node)
{
  damier_match_note_event (self, DAMIER_INTENT_LOOK);
  damier_game_go_to (self->game, node);
}

void
damier_match_step_to (DamierMatch *self, DamierNode *node)
{
  damier_match_go_to (self, node->parent);
  damier_game_set_redo (self->game, node);
  damier_game_redo (self->game);
}

static void
go_and_say (DamierMatch *self, DamierNode *node)
{
  damier_match_go_to (self, node);
  say_place (self);
}

void
damier_match_switch_line (DamierMatch *self, gboolean is_forward)
{
  DamierNode *other = damier_node_find_other_line (damier_game_get_cursor (self->game), is_forward);

  if (other != NULL)
    go_and_say (self, other);
}

/* Correcting a move */

static void
begin_correction (DamierMatch *self)
{
  DamierNode *wrong = damier_game_get_cursor (self->game);
  g_autofree char *move = damier_name_move (self->game, wrong);
  g_autofree char *remark = g_strdup_printf (
      _ ("It will replace %s. What follows is kept as far as it is still legal."), move);

  damier_game_set_redo (self->game, wrong);
  self->wrong = wrong;
  damier_game_go_to (self->game, wrong->parent);
  damier_match_tell (self, remark);
}

static void
keep_move (DamierMatch *self)
{
  damier_game_go_to (self->game, self->wrong);
  say_place (self);
}

static gboolean
correct (DamierMatch *self, const DamierMove *move, DamierRefusal *refusal)
{
  g_autofree char *report = NULL;
  guint plies = damier_game_get_main_line_end (self->game)->ply;
  DamierPosition after;
  DamierEdit *edit;

  if (!damier_rules_play (damier_game_get_rules (self->game), damier_game_get_position (self->game),
                          move, &after, refusal))
    return FALSE;
  if (damier_position_equal (&after, &self->wrong->position))
    {
      keep_move (self);
      return TRUE;
    }

  edit = damier_edit_correct (self->game, g_steal_pointer (&self->wrong), move, &report);
  self->is_cut_short |= damier_game_get_main_line_end (self->game)->ply < plies;
  damier_match_set_edit (self, edit);
  damier_match_tell (self, report);
  return TRUE;
}

gboolean
damier_match_play (DamierMatch *self, const DamierMove *move, DamierRefusal *refusal)
{
  if (self->wrong != NULL)
    return correct (self, move, refusal);
  if (!damier_game_play (self->game, move, refusal))
    return FALSE;
  if (self->is_cut_short)
    damier_correction_carry_result (self->game);
  return TRUE;
}

void
damier_match_set_cut_short (DamierMatch *self)
{
  self->is_cut_short = TRUE;
}

/* Actions */

void
damier_match_undo_edit (DamierMatch *self)
{
  if (self->wrong != NULL)
    keep_move (self);
  if (self->edit != NULL)
    damier_edit_undo (self->edit, self->game);
  self->is_cut_short = FALSE;
  damier_match_set_edit (self, NULL);
}

static void
undo (DamierMatch *self)
{
  if (self->wrong != NULL)
    keep_move (self);
  else if (self->edit_is_last)
    damier_match_undo_edit (self);
  else if (damier_game_can_undo_turn (self->game))
    {
      damier_match_note_event (self, DAMIER_INTENT_UNDO);
      damier_game_undo_turn (self->game);
      say_place (self);
    }
}

static void
show_threat (DamierMatch *self)
{
  damier_hinter_drop (self->hinter);
  damier_coach_find_threat (self->coach);
}

static void
pause_clocks (DamierMatch *self, gboolean pauses)
{
  damier_clocks_set_paused (self->clocks, pauses);
  damier_match_say (self, pauses ? _ ("The clocks are paused.") : _ ("The clocks are running."));
}

static void
end_game (DamierMatch *self, DamierResult result, DamierEnd end)
{
  damier_match_note_event (self, DAMIER_INTENT_END);
  damier_game_end (self->game, (DamierOutcome){ result, end });
}

static void
resign (DamierMatch *self)
{
  DamierSide winner;

  if (!damier_game_find_computer (self->game, &winner))
    winner = damier_opponent (damier_game_get_position (self->game)->to_move);
  end_game (self, damier_win_for (winner), DAMIER_END_RESIGNATION);
}

static void
review (DamierMatch *self)
{
  damier_match_note_event (self, DAMIER_INTENT_REVIEW);
  damier_review_run_start (self->review_run);
}

/* Takes `game`. */
static void
go_on_to (DamierMatch *self, DamierGame *game)
{
  damier_coach_follow_to (self->coach, game);
  g_signal_emit_by_name (self, "next-game", game);
  g_object_unref (game);
}

static void
change_level (DamierMatch *self)
{
  guint level = damier_streak_suggest_after (self->progress, self->game);

  g_settings_set_uint (self->settings, "level", level);
  go_on_to (self, damier_new_game_rematch (self->game, level));
}

static void
act (DamierMatch *self, DamierAction action)
{
  DamierGame *game = self->game;
  DamierNode *cursor = damier_game_get_cursor (game);

  /* clang-format off */
  switch (action)
    {
    case DAMIER_ACTION_TAKE_BACK:
    case DAMIER_ACTION_UNDO:              undo (self); break;
    case DAMIER_ACTION_REDO:              damier_game_redo_turn (game); break;
    case DAMIER_ACTION_HINT:              damier_hinter_ask (self->hinter); break;
    case DAMIER_ACTION_THREAT:            show_threat (self); break;
    case DAMIER_ACTION_PLAY_ON:           damier_coach_dismiss (self->coach); break;
    case DAMIER_ACTION_LET_COMPUTER_MOVE: damier_computer_move (self->computer); break;
    case DAMIER_ACTION_PAUSE:             pause_clocks (self, TRUE); break;
    case DAMIER_ACTION_RESUME:            pause_clocks (self, FALSE); break;
    case DAMIER_ACTION_SAY_TIME:          damier_match_say_times (self); break;
    case DAMIER_ACTION_RESIGN:            resign (self); break;
    case DAMIER_ACTION_AGREE_DRAW:        end_game (self, DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT); break;
    case DAMIER_ACTION_OFFER_DRAW:        damier_computer_offer_draw (self->computer); break;
    case DAMIER_ACTION_REVIEW:
    case DAMIER_ACTION_REVIEW_ENDED:      review (self); break;
    case DAMIER_ACTION_REMATCH:           go_on_to (self, damier_new_game_rematch (game, 0)); break;
    case DAMIER_ACTION_FULL_GAME:         go_on_to (self, damier_new_game_in_full (game)); break;
    case DAMIER_ACTION_NEXT_LEVEL:        change_level (self); break;
    case DAMIER_ACTION_FROM_HERE:         go_on_to (self, damier_new_game_from_cursor (self->settings, game)); break;
    case DAMIER_ACTION_SOLVE:             go_on_to (self, damier_new_game_from_problem (self->settings, game)); break;
    case DAMIER_ACTION_FIRST:             go_and_say (self, damier_game_get_root (game)); break;
    case DAMIER_ACTION_PREVIOUS:          go_and_say (self, cursor->parent); break;
    case DAMIER_ACTION_NEXT:              damier_game_redo (game); break;
    case DAMIER_ACTION_LAST:              go_and_say (self, damier_node_find_last_redo (cursor)); break;
    case DAMIER_ACTION_PROMOTE:           damier_match_set_edit (self, damier_edit_promote (game)); break;
    case DAMIER_ACTION_DELETE_MOVES:      damier_match_set_edit (self, damier_edit_delete_moves (game)); break;
    case DAMIER_ACTION_DELETE_VARIATION:  damier_match_set_edit (self, damier_edit_delete_variation (game)); break;
    case DAMIER_ACTION_CORRECT:           begin_correction (self); break;
    case DAMIER_ACTION_KEEP_MOVE:         keep_move (self); break;
    case DAMIER_N_ACTIONS:                break;
    }
  /* clang-format on */
}

void
damier_match_do (DamierMatch *self, DamierAction action)
{
  g_object_ref (self); /* its owner lets go of it when the next game comes */
  if (damier_match_can (self, action))
    act (self, action);
  g_object_unref (self);
}
