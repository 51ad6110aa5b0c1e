/* What a person is doing with a game, which decides whether a new move becomes its main line or
 * starts a variation. docs/playing.md has the table. */

#pragma once

#include "model/game.h"

typedef struct
{
  gboolean is_studying; /* the game was over when it came, or when it was reviewed */
  gboolean is_looking;  /* the cursor was moved to look, not to take a move back */
} DamierIntent;

typedef enum
{
  DAMIER_DEED_OPEN,
  DAMIER_DEED_LOOK,
  DAMIER_DEED_UNDO,
  DAMIER_DEED_END, /* resigning, or agreeing a draw */
  DAMIER_DEED_REVIEW,
} DamierDeed;

/* Call it just before the deed is done to `game`. */
void damier_intent_note (DamierIntent *self, DamierGame *game, DamierDeed deed);

/* Sets whether `game` keeps its main line. Call it after a deed, and whenever the game changes. */
void damier_intent_apply (DamierIntent *self, DamierGame *game, gboolean is_analysing);
