/* The habits that lose a race. They need no search, so any thread may ask. */

#pragma once

#include "learn/reasons/explanation.h"
#include "model/node.h"

/* About the player whose move led to `node`: DAMIER_CLAIM_UNUSED_LADDER (the line is that ladder),
 * DAMIER_CLAIM_SHUFFLING (the line is his last three moves, with the replies) or
 * DAMIER_CLAIM_LEFT_BEHIND. FALSE when there is none, as always in a game with no rows to gain. */
gboolean
damier_notice_find (const DamierRules *rules, const DamierNode *node, DamierExplanation *why);
