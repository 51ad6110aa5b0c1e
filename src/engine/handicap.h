/* How a level becomes the limits of a search. */

#pragma once

#include "engine/engine.h"

/* Sets the limits and the noise of the question's level. TRUE for a level that does not even look
 * at the captures that its move allows. */
gboolean damier_level_restrain (DamierQuestion *question);

/* Whether a level that finds `score` is drifting in a won game, or in a race that may stall. */
gboolean damier_level_must_finish (const DamierQuestion *question, int score);

/* Sets the limits with which the question's level then makes progress: no noise, more nodes. */
void damier_level_concentrate (DamierQuestion *question);
