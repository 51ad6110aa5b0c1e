/* Hands out nodes from blocks, which spares a reader one allocation for each move. A block lives
 * as long as any of its nodes, so a node may leave its game and outlast it. */

#pragma once

#include "model/node.h"

typedef struct
{
  DamierNodeBlock *block; /* the one being filled, or NULL */
  guint n_taken;
} DamierNodePool;

/* A node of which only `block` is set. damier_node_free() takes it back. */
DamierNode *damier_node_pool_take (DamierNodePool *self);

/* Takes back the node that it gave last, which nothing uses. */
void damier_node_pool_give_back (DamierNodePool *self);
void damier_node_pool_clear (DamierNodePool *self);

/* One node of the block is no longer used. */
void damier_node_block_release (DamierNodeBlock *self);
