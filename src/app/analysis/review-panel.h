/* Shows the review of a match: its story or, a click further, its details. It is visible only while
 * it works, or while the game holds a review.
 *
 * Properties
 *   match        its DamierMatch, which it must be given before it is shown
 *   tells-story  whether it shows a moment, which the list of moves would only distract from
 */

#pragma once

#include <adwaita.h>

#include "board/board.h"
#include "play/context.h"

#define DAMIER_TYPE_REVIEW_PANEL (damier_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewPanel, damier_review_panel, DAMIER, REVIEW_PANEL, AdwBin)

/* It draws its arrows on `board`. */
GtkWidget *damier_review_panel_new (DamierContext *context, DamierBoard *board);

gboolean damier_review_panel_tells_story (DamierReviewPanel *self);
