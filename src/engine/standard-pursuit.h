/* How the winner of an ending of Standard makes progress before S7 draws the game. The tables do
 * not say, so the present placement of the men is solved again, with distances. */

#pragma once

#include "engine/result-endgames.h"

/* The most plies to progress in any win of up to four pieces. */
#define DAMIER_STANDARD_LONGEST_SMALL_PURSUIT 38

/* See DamierResultEndgames. */
gboolean damier_standard_has_time (const DamierPursuit *pursuit);
gboolean damier_standard_pursue (const DamierPursuit *pursuit, GQueue *solutions, guint *cost);
