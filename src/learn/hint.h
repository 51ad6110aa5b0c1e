/* Puts each of the three steps of a hint into words and marks. */

#pragma once

#include "learn/referee.h"
#include "learn/verdict.h"

/* What the move that a hint shows is good for, in a translated sentence or two; NULL when there is
 * nothing to say but that it leads to the goal. It searches, so call it where the move was found.
 */
char *damier_hint_find_reason (DamierReferee *referee,
                               const DamierSituation *situation,
                               const DamierMove *move,
                               GCancellable *cancellable);

/* `reason` may be NULL. At the first step, it takes the place of the written idea. */
DamierHint *damier_hint_new_for_move (const DamierSituation *situation,
                                      DamierHintStep step,
                                      const DamierMove *move,
                                      const char *reason);

/* For a task that asks for squares, of which `left` are still to be found. */
DamierHint *
damier_hint_new_for_squares (const DamierTask *task, DamierHintStep step, DamierSquares left);
