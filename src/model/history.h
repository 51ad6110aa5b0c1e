/* The past of a node, in the form that a search needs to know S7, C10 and K7. */

#pragma once

#include "model/node.h"

/* The DamierPositions before `node` since the last progress, oldest first. */
GArray *damier_node_list_earlier (const DamierNode *node);

/* How many times its position has stood, this one included. */
guint damier_node_count_occurrences (const DamierNode *node);

/* The number that a score sheet gives the move that led to `node`. */
guint damier_node_get_move_number (const DamierNode *node, const DamierRules *rules);
