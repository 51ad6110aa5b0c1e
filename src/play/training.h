/* What the views of the Puzzles page share: each game's trainer, the date, and where the page is.
 */

#pragma once

#include "learn/attempt.h"
#include "learn/puzzles/trainer.h"
#include "store/progress.h"

/* The group of the progress that says what is on screen, for the next launch. */
#define DAMIER_PUZZLES_PAGE_GROUP "Puzzles page"

/* It writes in `progress`, which owns it. */
DamierTrainer *damier_training_get_trainer (DamierProgress *progress, const DamierRules *rules);

guint damier_training_get_today (void);

/* Keep the attempt on screen. Restoring leaves an attempt at another task as it is. */
void damier_training_save_attempt (DamierProgress *progress, DamierAttempt *attempt);
void damier_training_restore_attempt (DamierProgress *progress, DamierAttempt *attempt);
