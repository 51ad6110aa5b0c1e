/* Asks the engine about a game's cursor, in a thread. The game may change meanwhile. */

#pragma once

#include <gio/gio.h>

#include "learn/reasons/adviser.h"
#include "model/game.h"

typedef enum
{
  DAMIER_THINK_MOVE, /* at the level of the side to move */
  DAMIER_THINK_HINT,
  DAMIER_THINK_THREAT,
  DAMIER_THINK_JUDGEMENT, /* of the move that led to the cursor */
  DAMIER_THINK_DRAW,      /* whether the computer takes one */
} DamierThinkKind;

typedef struct
{
  gboolean is_yes; /* there is an answer, or the draw is taken */
  union
  {
    DamierMove move;
    DamierExplanation why; /* of a hint or a threat */
    DamierJudgement judgement;
  };
} DamierThought;

/* `*thinking` receives what stops it. */
void damier_think_async (DamierGame *game,
                         DamierTables *tables,
                         DamierThinkKind kind,
                         GCancellable **thinking,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/* NULL once stopped, even if the answer was ready: `user_data` may then be gone. */
const DamierThought *damier_think_finish (GAsyncResult *result);

/* Stops it, if there is anything to stop, and clears the pointer. */
void damier_think_stop (GCancellable **thinking);
