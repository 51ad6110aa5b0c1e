/* The changes that a DamierGame makes to its nodes. */

#pragma once

#include "model/node.h"

/* Puts `node` among the children of `parent`; a place past the last one means last. */
void damier_node_link (DamierNode *node, DamierNode *parent, guint place);

/* Returns the place it had. */
guint damier_node_unlink (DamierNode *node);

gboolean damier_node_is_under (const DamierNode *node, const DamierNode *top);

/* Copies a whole tree. `*tracked`, a node of it, is replaced by its copy. */
DamierNode *damier_node_copy_tree (const DamierNode *root, DamierNode **tracked);

/* The node's commands with `name` set to `value`, or removed. */
char *damier_node_with_command (const DamierNode *node, const char *name, const char *value);
