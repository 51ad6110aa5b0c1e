/* A second opinion on a task, which shares nothing with the solver or the referee: a bare search of
 * every line, or a bare look into the tables. */

#pragma once

#include "engine/standard-endgames.h"
#include "learn/solver.h"

/* The fewest moves that the learner still needs against the best defence, or DAMIER_OUT_OF_REACH.
 */
guint oracle_measure (const DamierSituation *situation);

/* What the tables say for the player to move. They must know the position. */
int oracle_look_up (const DamierPosition *position);
