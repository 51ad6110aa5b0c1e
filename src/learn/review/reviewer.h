/* Reviews the main line of a game. The work is done on a copy, in any thread; the game may change
 * meanwhile, and gets the findings for the moves that it still has. */

#pragma once

#include "learn/review/findings.h"

#define DAMIER_TYPE_REVIEWER (damier_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewer, damier_reviewer, DAMIER, REVIEWER, GObject)

/* Positions searched for each move at first; a mark takes many times more. The benchmark holds a
 * review of 60 plies to 10 seconds. */
#define DAMIER_REVIEW_NODES 40000

/* `tables` may be NULL. */
DamierReviewer *damier_reviewer_new (DamierGame *game, DamierTables *tables, guint64 nodes);

/* Blocks. Only once for each reviewer. FALSE when cancelled. */
gboolean damier_reviewer_run (DamierReviewer *self, GCancellable *cancellable);

/* The same in a thread. */
void damier_reviewer_run_async (DamierReviewer *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean damier_reviewer_run_finish (DamierReviewer *self, GAsyncResult *result, GError **error);

/* From 0 to 1. Any thread may ask. */
double damier_reviewer_get_progress (DamierReviewer *self);

/* After a whole run: writes the findings into the game, in place of an earlier review's. */
void damier_reviewer_annotate (DamierReviewer *self, DamierGame *game);
