/* What a person is doing with a game, which decides whether a new move becomes its main line or
 * starts a variation. docs/manual/playing.md has the table. */

#pragma once

#include "model/game.h"

typedef struct
{
  gboolean is_studying; /* the game was over when it came, or when it was reviewed */
  gboolean is_looking;  /* the cursor was moved to look, not to take a move back */
} DamierIntent;

typedef enum
{
  DAMIER_INTENT_OPEN,
  DAMIER_INTENT_LOOK,
  DAMIER_INTENT_UNDO,
  DAMIER_INTENT_END, /* resigning, or agreeing a draw */
  DAMIER_INTENT_REVIEW,
} DamierIntentEvent;

/* Against the computer or the clock, a move is always the game. */
gboolean damier_intent_is_contest (DamierGame *game);

/* Call it just before the event changes `game`. */
void damier_intent_note (DamierIntent *self, DamierGame *game, DamierIntentEvent event);

/* Sets whether `game` keeps its main line. Call it after an event, and whenever the game changes.
 */
void damier_intent_apply (DamierIntent *self, DamierGame *game, gboolean is_analysing);
