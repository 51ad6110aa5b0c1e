/* The endings that Standard and Stack'Em share: S5 and S7, which are K3 and K7. */

#pragma once

#include "model/node.h"

DamierOutcome damier_draughts_judge (const DamierNode *node);

/* S7 alone. */
DamierOutcome damier_draughts_judge_draws (const DamierNode *node);

/* How many of the opponent's checkers have left the board between the two nodes. */
guint damier_draughts_count_taken (const DamierNode *root, const DamierNode *node, DamierSide side);
