/* Puts the right move beside a mistyped one, and plays after it all that is still legal. */

#pragma once

#include "model/game.h"

/* What followed the wrong move, and cannot follow the right one. */
typedef struct
{
  guint moves;
  guint comments;
  char *first;                /* the first illegal move, in the order of the tree; or NULL */
  guint first_number;         /* as a score sheet has it */
  gboolean variation_goes_on; /* a variation has taken the place of a dropped move */
} DamierLoss;

/* Adds `move` as the last sibling of `wrong`, with a copy of its notes and of what follows it,
 * less what a review said. The move must be legal. Returns the new node; the cursor goes to its
 * parent. It makes many changes, so the game should be quiet. */
DamierNode *damier_correction_add (DamierGame *game,
                                   DamierNode *wrong,
                                   const DamierMove *move,
                                   DamierLoss *loss);

/* For the moves that are played again after some were dropped: a recorded result that the cursor's
 * move has just passed, at the end of the main line, goes after it. */
void damier_correction_carry_result (DamierGame *game);

/* Translated sentences. NULL if nothing was dropped. */
char *damier_loss_describe (const DamierLoss *self);

void damier_loss_clear (DamierLoss *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DamierLoss, damier_loss_clear)
