#include "app/play/match-actions.h"

static const char *const names[DAMIER_N_ACTIONS] = {
  [DAMIER_ACTION_UNDO] = "play.undo",
  [DAMIER_ACTION_REDO] = "play.redo",
  [DAMIER_ACTION_HINT] = "play.hint",
  [DAMIER_ACTION_THREAT] = "play.threat",
  [DAMIER_ACTION_TAKE_BACK] = "play.take-back",
  [DAMIER_ACTION_PLAY_ON] = "play.play-on",
  [DAMIER_ACTION_LET_COMPUTER_MOVE] = "play.let-computer-move",
  [DAMIER_ACTION_PAUSE] = "play.pause",
  [DAMIER_ACTION_RESUME] = "play.resume",
  [DAMIER_ACTION_SAY_TIME] = "play.say-time",
  [DAMIER_ACTION_RESIGN] = "play.resign",
  [DAMIER_ACTION_AGREE_DRAW] = "play.agree-draw",
  [DAMIER_ACTION_OFFER_DRAW] = "play.offer-draw",
  [DAMIER_ACTION_REVIEW] = "play.review",
  [DAMIER_ACTION_REVIEW_ENDED] = "play.review-ended",
  [DAMIER_ACTION_REMATCH] = "play.rematch",
  [DAMIER_ACTION_FULL_GAME] = "play.full-game",
  [DAMIER_ACTION_NEXT_LEVEL] = "play.next-level",
  [DAMIER_ACTION_FROM_HERE] = "play.from-here",
  [DAMIER_ACTION_SOLVE] = "play.solve",
  [DAMIER_ACTION_FIRST] = "play.first",
  [DAMIER_ACTION_PREVIOUS] = "play.previous",
  [DAMIER_ACTION_NEXT] = "play.next",
  [DAMIER_ACTION_LAST] = "play.last",
  [DAMIER_ACTION_PROMOTE] = "play.promote",
  [DAMIER_ACTION_DELETE_MOVES] = "play.delete-moves",
  [DAMIER_ACTION_DELETE_VARIATION] = "play.delete-variation",
  [DAMIER_ACTION_CORRECT] = "play.correct",
  [DAMIER_ACTION_KEEP_MOVE] = "play.keep-move",
};

void
damier_match_actions_install (GtkWidgetClass *klass, GtkWidgetActionActivateFunc activate)
{
  for (DamierAction action = 0; action < DAMIER_N_ACTIONS; action++)
    gtk_widget_class_install_action (klass, names[action], NULL, activate);
}

void
damier_match_actions_enable (GtkWidget *widget, DamierActions possible)
{
  for (DamierAction action = 0; action < DAMIER_N_ACTIONS; action++)
    gtk_widget_action_set_enabled (widget, names[action], damier_actions_have (possible, action));
}

DamierAction
damier_match_actions_find (const char *name)
{
  DamierAction action = 0;

  while (action < DAMIER_N_ACTIONS && !g_str_equal (names[action], name))
    action++;
  return action;
}
