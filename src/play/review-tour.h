/* Takes a player through the moments of his game's review, a move at a time. Each moment starts on
 * the position before his move. It follows the cursor, and asks the match to move it; a review that
 * has just finished opens on its first moment.
 *
 * Signals: "changed" (), and "opened" (), when it has brought the board to the start of a line. */

#pragma once

#include "learn/review/moments.h"
#include "play/match.h"

/* What damier_review_tour_go_on() does next. */
typedef enum
{
  DAMIER_TOUR_NOTHING, /* there is no moment */
  DAMIER_TOUR_BEGIN,   /* the board is elsewhere: opens a moment */
  DAMIER_TOUR_FIRST_MOVE,
  DAMIER_TOUR_FIRST_BETTER_MOVE,
  DAMIER_TOUR_NEXT_MOVE,
  DAMIER_TOUR_BETTER_MOVE, /* goes back, to show it */
  DAMIER_TOUR_NEXT_MOMENT,
  DAMIER_TOUR_AGAIN,
} DamierTourStep;

/* What to draw over the position at the cursor. */
typedef struct
{
  DamierLine good; /* arrows */
  DamierLine bad;
  DamierSquares marked;
  DamierSquares named;
} DamierTourPicture;

#define DAMIER_TYPE_REVIEW_TOUR (damier_review_tour_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewTour, damier_review_tour, DAMIER, REVIEW_TOUR, GObject)

DamierReviewTour *damier_review_tour_new (DamierMatch *match);

/* NULL past the last. */
const DamierMoment *damier_review_tour_get_moment (DamierReviewTour *self, guint index);

/* The moment that is on the board, or NULL. */
const DamierMoment *damier_review_tour_get_current (DamierReviewTour *self);

/* Translated: the move that it is about, and its reason. With none, what to do. */
char *damier_review_tour_describe_move (DamierReviewTour *self);
char *damier_review_tour_describe_reason (DamierReviewTour *self);

DamierTourPicture damier_review_tour_get_picture (DamierReviewTour *self);
DamierTourStep damier_review_tour_get_step (DamierReviewTour *self);

void damier_review_tour_open (DamierReviewTour *self, guint index);
void damier_review_tour_go_on (DamierReviewTour *self);

/* Whose moments they are. Between two people, the other has his own. */
DamierSide damier_review_tour_get_side (DamierReviewTour *self);
gboolean damier_review_tour_can_switch_side (DamierReviewTour *self);
void damier_review_tour_switch_side (DamierReviewTour *self);
