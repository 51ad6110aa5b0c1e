/* The plainest true thing to say for a good move, read from its line. It takes a few milliseconds
 * at most, and needs no engine. */

#pragma once

#include "learn/reasons/explanation.h"
#include "model/node.h"

/* `line` is the move with the best play after it, as far as that is known: it should not stop while
 * a capture is due. `is_won` says that it wins by force. The stance is DAMIER_STANCE_ADVICE. */
void damier_explain_merit (const DamierRules *rules,
                           const DamierPosition *position,
                           const DamierLine *line,
                           gboolean is_won,
                           DamierExplanation *why);

/* How much that merit deserves praise, from 0 for not at all. */
guint damier_merit_get_brilliance (const DamierExplanation *why);

/* Whether the gain of the move that led to `node` only makes up for the captures just before it.
 * A merit is read from the board alone, so whoever praises a move must ask. */
gboolean damier_merit_only_takes_back (const DamierExplanation *why, const DamierNode *node);
