/* The whole of a review: the graph of winning chances, the count of marks, and the mistake at the
 * cursor. While it is on screen, the board shows the better move. */

#pragma once

#include "board/board.h"
#include "play/match.h"

#define DAMIER_TYPE_REVIEW_DETAILS (damier_review_details_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewDetails, damier_review_details, DAMIER, REVIEW_DETAILS, GtkBox)

/* It must be given both before it is shown. */
void damier_review_details_set_board (DamierReviewDetails *self, DamierBoard *board);
void damier_review_details_set_match (DamierReviewDetails *self, DamierMatch *match);
