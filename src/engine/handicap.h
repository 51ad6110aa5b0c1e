/* How a level becomes the limits of a search. */

#pragma once

#include "engine/engine.h"
#include "engine/levels.h"

/* What holds one level back in one game. */
typedef struct
{
  guint nodes;
  guint noise;       /* each move's score is off by up to this much */
  guint overlooked;  /* the percentage of its moves that it does not think of */
  gboolean is_blind; /* it does not even look at the captures that its move allows */
  gboolean is_fair;  /* it chooses among its fairest moves only */
  int liking;        /* added to the score of a move that suits its manner */
} DamierHandicap;

/* That of the question's level. */
DamierHandicap damier_level_get_handicap (const DamierQuestion *question);

/* Whether a level that finds `score` is drifting in a won game, or in a race that may stall. If so,
 * `handicap` becomes the lighter one with which it makes progress. */
gboolean
damier_level_must_finish (const DamierQuestion *question, int score, DamierHandicap *handicap);

/* Sets the question's limits and its noise. */
void damier_handicap_apply (const DamierHandicap *self, DamierQuestion *question);
