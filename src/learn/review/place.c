#include "learn/review/place.h"

#include "learn/review/variations.h"

static DamierNode *
find_anchor (DamierNode *node, GPtrArray *nodes)
{
  while (node->ply >= nodes->len || nodes->pdata[node->ply] != node)
    node = node->parent;
  return node;
}

/* Takes `fault` for the place's if the cursor is on it or on the way through its punishment. */
static gboolean
try_fault (DamierGame *game, DamierNode *fault, DamierReviewPlace *place)
{
  const DamierNode *cursor = damier_game_get_cursor (game);
  DamierNode *step = NULL;
  DamierNode *node;

  if (!damier_review_get_finding (game, fault, &place->finding))
    return FALSE;
  for (node = damier_variation_find (fault->parent, &place->finding.played);
       node != NULL && node->ply > cursor->ply; node = node->parent)
    step = node;

  /* The variation may repeat a move of the game, so positions count, not nodes. */
  if (cursor != fault && (node == NULL || node->ply != cursor->ply ||
                          !damier_position_equal (&node->position, &cursor->position)))
    return FALSE;
  place->fault = fault;
  place->punishment = step;
  return TRUE;
}

static void
find_fault (DamierGame *game, GPtrArray *nodes, DamierReviewPlace *place)
{
  DamierNode *cursor = damier_game_get_cursor (game);

  if (try_fault (game, cursor, place))
    return;
  for (guint ply = MIN (cursor->ply, nodes->len - 1);
       ply > 0 && ply + DAMIER_MAX_LINE_LENGTH > cursor->ply; ply--)
    if (try_fault (game, nodes->pdata[ply], place))
      return;
}

static DamierNode *
find_mark (DamierGame *game, GPtrArray *nodes, int from, int direction)
{
  DamierFinding finding;

  for (int ply = from; ply >= 0 && ply < (int) nodes->len; ply += direction)
    if (damier_review_get_finding (game, nodes->pdata[ply], &finding))
      return nodes->pdata[ply];
  return NULL;
}

void
damier_review_find_place (DamierGame *game, GPtrArray *nodes, DamierReviewPlace *place)
{
  DamierNode *cursor = damier_game_get_cursor (game);
  const DamierNode *from;

  *place = (DamierReviewPlace){ .anchor = find_anchor (cursor, nodes) };
  find_fault (game, nodes, place);

  /* From a variation, the way back begins with the move that it is about. */
  from = place->anchor;
  if (place->fault != NULL && place->fault->ply == from->ply + 1 && place->fault != cursor)
    from = place->fault;
  place->next = find_mark (game, nodes, (int) from->ply + 1, 1);
  place->previous = find_mark (game, nodes, (int) from->ply - (from == cursor), -1);
}
