/* Reviews a game and shows what was found: the graph of winning chances, and the mistake at the
 * cursor. It is visible only while it works, or while the game holds a review.
 *
 * Properties
 *   game (DamierGame)     may be NULL; another one cancels a review in progress
 *   board (DamierBoard)   gets the better move, as a DAMIER_ARROW_GOOD
 *   running               read-only
 */

#pragma once

#include <adwaita.h>

#define DAMIER_TYPE_REVIEW_PANEL (damier_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewPanel, damier_review_panel, DAMIER, REVIEW_PANEL, AdwBin)

/* Reviews the main line, in the background. Does nothing while running, or with no move played. */
void damier_review_panel_start (DamierReviewPanel *self);
