/* What a person can ask of a match, and when. */

#pragma once

#include "model/game.h"

typedef enum
{
  DAMIER_ACTION_UNDO,
  DAMIER_ACTION_REDO,
  DAMIER_ACTION_HINT,
  DAMIER_ACTION_THREAT,
  DAMIER_ACTION_LET_COMPUTER_MOVE,

  /* The answers to a warning of the coach's. */
  DAMIER_ACTION_TAKE_BACK,
  DAMIER_ACTION_PLAY_ON,

  DAMIER_ACTION_PAUSE,
  DAMIER_ACTION_RESUME,
  DAMIER_ACTION_SAY_TIME,

  DAMIER_ACTION_RESIGN,
  DAMIER_ACTION_AGREE_DRAW,
  DAMIER_ACTION_OFFER_DRAW,
  DAMIER_ACTION_REVIEW,
  DAMIER_ACTION_REVIEW_ENDED, /* the same, as it is offered at the end of a game */

  /* These start another game. */
  DAMIER_ACTION_REMATCH,
  DAMIER_ACTION_FULL_GAME, /* after a short one */
  DAMIER_ACTION_NEXT_LEVEL,
  DAMIER_ACTION_FROM_HERE,
  DAMIER_ACTION_SOLVE,

  DAMIER_ACTION_FIRST,
  DAMIER_ACTION_PREVIOUS,
  DAMIER_ACTION_NEXT,
  DAMIER_ACTION_LAST,

  DAMIER_ACTION_PROMOTE,
  DAMIER_ACTION_DELETE_MOVES,
  DAMIER_ACTION_DELETE_VARIATION,
  DAMIER_ACTION_CORRECT,   /* the next move played replaces the cursor's */
  DAMIER_ACTION_KEEP_MOVE, /* or does not, after all */
  DAMIER_N_ACTIONS,
} DamierAction;

/* A set of actions, a bit for each. */
typedef guint64 DamierActions;

static inline gboolean
damier_actions_have (DamierActions actions, DamierAction action)
{
  return (actions >> action & 1) != 0;
}

/* What a match knows that its game does not. */
typedef struct
{
  gboolean is_studying;
  gboolean is_mid_move;
  gboolean is_correcting;
  gboolean can_undo_edit;
  gboolean is_computer_thinking;
  gboolean is_coach_warning;
  gboolean are_clocks_running;
  gboolean are_clocks_paused;
  gboolean is_reviewing;
  gboolean has_next_level;
} DamierMatchFacts;

DamierActions damier_actions_find_possible (DamierGame *game, const DamierMatchFacts *facts);
