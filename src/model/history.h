/* The past of a node, in the form that a search needs to know S7, C10 and K7. */

#pragma once

#include "model/node.h"

/* The DamierPositions before `node` since the last progress, oldest first. */
GArray *damier_node_list_earlier (const DamierNode *node);

/* How many times its position has stood, this one included. */
guint damier_node_count_occurrences (const DamierNode *node);

/* The number that a score sheet gives the move that led to `node`. */
guint damier_node_get_move_number (const DamierNode *node, const DamierRules *rules);

/* Where redoing every move from `node` leads. */
DamierNode *damier_node_find_last_redo (DamierNode *node);

/* Goes back from `node` to the last move that had alternatives, and returns the next or the
 * previous of those, in a circle. NULL if no move had any. */
DamierNode *damier_node_find_other_line (DamierNode *node, gboolean is_forward);
