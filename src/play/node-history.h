/* A node of a game's tree, as a plain value that a thread can play on from. */

#pragma once

#include "engine/history.h"
#include "model/history.h"

static inline void
damier_history_start_at (DamierHistory *self, const DamierRules *rules, const DamierNode *node)
{
  g_autoptr (GArray) earlier = damier_node_list_earlier (node);

  self->rules = rules;
  self->position = node->position;
  self->stall = node->stall;
  self->n_earlier = MIN (earlier->len, G_N_ELEMENTS (self->earlier));
  for (guint i = 0; i < self->n_earlier; i++)
    self->earlier[i] = g_array_index (earlier, DamierPosition, earlier->len - self->n_earlier + i);
}
