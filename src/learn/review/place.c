#include "learn/review/place.h"

#include "learn/review/variations.h"

static DamierNode *
find_anchor (DamierNode *node, GPtrArray *nodes)
{
  while (node->ply >= nodes->len || nodes->pdata[node->ply] != node)
    node = node->parent;
  return node;
}

/* Whether the cursor is on the way from the move's parent along `line`. `step` then receives the
 * next node of that way, if there is one. */
static gboolean
is_on_line (DamierGame *game, const DamierNode *fault, const DamierLine *line, DamierNode **step)
{
  const DamierNode *cursor = damier_game_get_cursor (game);
  DamierNode *node = damier_variation_follow (game, fault->parent, line);

  /* A variation may repeat a move of the game, so positions count, not nodes. */
  for (*step = NULL; node != fault->parent; *step = node, node = node->parent)
    if (node->ply == cursor->ply && damier_position_equal (&node->position, &cursor->position))
      return TRUE;
  return FALSE;
}

/* Takes `fault` for the place's if the cursor is on it, or on the way through its evidence. */
static gboolean
try_fault (DamierGame *game, DamierNode *fault, DamierReviewPlace *place)
{
  gboolean is_at_cursor = fault == damier_game_get_cursor (game);
  DamierNode *step;

  /* Explaining costs far more than ruling a move out by its two lines. */
  if (!damier_review_get_finding (game, fault, &place->finding) ||
      (!is_on_line (game, fault, &place->finding.played, &step) &&
       !is_on_line (game, fault, &place->finding.better, &step)))
    return FALSE;

  damier_finding_explain (&place->finding, &place->why);
  if (!is_on_line (game, fault, &place->why.line, &step) && !is_at_cursor)
    return FALSE;
  place->fault = fault;
  place->step = step;
  return TRUE;
}

static void
find_fault (DamierGame *game, GPtrArray *nodes, guint favoured_ply, DamierReviewPlace *place)
{
  DamierNode *cursor = damier_game_get_cursor (game);

  if (try_fault (game, cursor, place) ||
      (favoured_ply < nodes->len && try_fault (game, nodes->pdata[favoured_ply], place)))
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
damier_review_find_place (DamierGame *game,
                          GPtrArray *nodes,
                          guint favoured_ply,
                          DamierReviewPlace *place)
{
  DamierNode *cursor = damier_game_get_cursor (game);
  const DamierNode *from;

  *place = (DamierReviewPlace){ .anchor = find_anchor (cursor, nodes) };
  find_fault (game, nodes, favoured_ply, place);

  /* From a variation, the way back begins with the move that it is about. */
  from = place->anchor;
  if (place->fault != NULL && place->fault != cursor && from != cursor)
    from = place->fault;
  place->next = find_mark (game, nodes, (int) from->ply + 1, 1);
  place->previous = find_mark (game, nodes, (int) from->ply - (from == cursor), -1);
}
