#include "model/history.h"

GArray *
damier_node_list_earlier (const DamierNode *node)
{
  guint count = MIN (MIN (node->stall.plies, node->ply), DAMIER_MAX_STALL);
  GArray *earlier = g_array_sized_new (FALSE, FALSE, sizeof (DamierPosition), count);

  g_array_set_size (earlier, count);
  while (count-- > 0)
    {
      node = node->parent;
      g_array_index (earlier, DamierPosition, count) = node->position;
    }
  return earlier;
}

/* No position from before the last progress can come back, so the search stops there. */
guint
damier_node_count_occurrences (const DamierNode *node)
{
  const DamierNode *earlier = node->parent;
  guint count = 1;

  for (guint back = 0; back < node->stall.plies && earlier != NULL;
       back++, earlier = earlier->parent)
    if (damier_position_equal (&earlier->position, &node->position))
      count++;
  return count;
}

guint
damier_node_get_move_number (const DamierNode *node, const DamierRules *rules)
{
  gboolean is_first_player = node->position.to_move != rules->start.to_move;

  return node->ply / 2 + (is_first_player ? 1 : node->ply % 2);
}

DamierNode *
damier_node_find_last_redo (DamierNode *node)
{
  while (node->first_child != NULL)
    node = damier_node_get_redo (node);
  return node;
}

DamierNode *
damier_node_find_other_line (DamierNode *node, gboolean is_forward)
{
  DamierNode *other;

  while (node->parent != NULL && node->parent->first_child->next_sibling == NULL)
    node = node->parent;
  if (node->parent == NULL)
    return NULL;

  other = node->parent->first_child;
  if (is_forward)
    return node->next_sibling ?: other;
  while (other->next_sibling != NULL && other->next_sibling != node)
    other = other->next_sibling;
  return other;
}
