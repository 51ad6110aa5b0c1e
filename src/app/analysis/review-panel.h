/* Shows the review of a match: the graph of winning chances, and the mistake at the
 * cursor. It is visible only while it works, or while the game holds a review.
 *
 * Property "match": its DamierMatch, which it must be given before it is shown. */

#pragma once

#include <adwaita.h>

#include "board/board.h"
#include "play/context.h"

#define DAMIER_TYPE_REVIEW_PANEL (damier_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewPanel, damier_review_panel, DAMIER, REVIEW_PANEL, AdwBin)

/* `board` gets the better move, as a DAMIER_ARROW_GOOD. */
GtkWidget *damier_review_panel_new (DamierContext *context, DamierBoard *board);
