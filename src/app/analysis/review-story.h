/* The three moments of a review, and the button that plays them out. While it is on screen, it
 * draws on the board.
 *
 * Property "has-moment": whether a moment is on the board. */

#pragma once

#include "board/board.h"
#include "play/match.h"

#define DAMIER_TYPE_REVIEW_STORY (damier_review_story_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewStory, damier_review_story, DAMIER, REVIEW_STORY, GtkBox)

/* It must be given both before it is shown. */
void damier_review_story_set_board (DamierReviewStory *self, DamierBoard *board);
void damier_review_story_set_match (DamierReviewStory *self, DamierMatch *match);

gboolean damier_review_story_has_moment (DamierReviewStory *self);

/* Gives the keyboard to the button that goes on, if it is on screen. */
void damier_review_story_take_focus (DamierReviewStory *self);
