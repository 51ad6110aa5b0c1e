#include "model/node-pool.h"

#define BLOCK_LENGTH 32

struct _DamierNodeBlock
{
  guint n_users; /* its nodes in use, and the pool that is filling it */
  DamierNode nodes[BLOCK_LENGTH];
};

void
damier_node_block_release (DamierNodeBlock *self)
{
  if (--self->n_users == 0)
    g_free (self);
}

void
damier_node_pool_clear (DamierNodePool *self)
{
  g_clear_pointer (&self->block, damier_node_block_release);
  self->n_taken = 0;
}

DamierNode *
damier_node_pool_take (DamierNodePool *self)
{
  if (self->block == NULL || self->n_taken == BLOCK_LENGTH)
    {
      damier_node_pool_clear (self);
      self->block = g_new (DamierNodeBlock, 1);
      self->block->n_users = 1;
    }

  DamierNode *node = &self->block->nodes[self->n_taken++];
  node->block = self->block;
  self->block->n_users++;
  return node;
}

void
damier_node_pool_give_back (DamierNodePool *self)
{
  self->n_taken--;
  self->block->n_users--;
}
