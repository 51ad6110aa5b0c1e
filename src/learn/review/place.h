/* Where a game's cursor stands in its review, and where one can go from there. */

#pragma once

#include "learn/review/findings.h"

/* Every node but the anchor may be NULL. They are good until the tree changes. */
typedef struct
{
  DamierNode *anchor;    /* the last reviewed node of the main line on the way to the cursor */
  DamierNode *fault;     /* the marked move that the cursor is on, or whose evidence it is in */
  DamierFinding finding; /* of that move */
  DamierExplanation why; /* likewise; its line is the evidence */
  DamierNode *step;      /* the next one through that evidence */
  DamierNode *previous;  /* the marked moves on either side */
  DamierNode *next;
} DamierReviewPlace;

/* `nodes` come from damier_review_list_nodes(), and are not empty. One line can be the evidence of
 * two faults: the one at `favoured_ply` is then chosen. */
void damier_review_find_place (DamierGame *game,
                               GPtrArray *nodes,
                               guint favoured_ply,
                               DamierReviewPlace *place);
