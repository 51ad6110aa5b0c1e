/* A way back to a node that is safe to keep while the node may be deleted. */

#pragma once

#include "model/game.h"

typedef struct
{
  gconstpointer address;
  DamierPosition position; /* a new node may have been given the same address */
} DamierBookmark;

static inline DamierBookmark
damier_bookmark_of (const DamierNode *node)
{
  return (DamierBookmark){ node, node->position };
}

/* NULL if the node is no longer in the game. */
static inline DamierNode *
damier_bookmark_find (const DamierBookmark *self, DamierGame *game)
{
  DamierNode *root = damier_game_get_root (game);
  DamierNode *node = root;

  while (node != NULL && node != self->address)
    node = damier_node_next (node, root);
  return node != NULL && damier_position_equal (&node->position, &self->position) ? node : NULL;
}
