/* Reviews one game in the background, and writes the findings into it.
 *
 * Signals: "changed" (), when it starts or stops, and "ready" (), once the game has its review. */

#pragma once

#include "engine/tables.h"
#include "model/game.h"

#define DAMIER_TYPE_REVIEW_RUN (damier_review_run_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewRun, damier_review_run, DAMIER, REVIEW_RUN, GObject)

DamierReviewRun *damier_review_run_new (DamierGame *game, DamierTables *tables);

/* Does nothing while it is running. */
void damier_review_run_start (DamierReviewRun *self);
void damier_review_run_cancel (DamierReviewRun *self);

gboolean damier_review_run_is_running (DamierReviewRun *self);

/* From 0 to 1, while it is running. */
double damier_review_run_get_progress (DamierReviewRun *self);
