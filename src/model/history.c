#include "model/history.h"

GArray *
damier_node_list_earlier (const DamierNode *node)
{
  guint count = MIN (MIN (node->stall.plies, node->ply), DAMIER_STALL_LIMIT);
  GArray *earlier = g_array_sized_new (FALSE, FALSE, sizeof (DamierPosition), count);

  g_array_set_size (earlier, count);
  while (count-- > 0)
    {
      node = node->parent;
      g_array_index (earlier, DamierPosition, count) = node->position;
    }
  return earlier;
}
