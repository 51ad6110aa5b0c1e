/* Playing, undoing and ending a DamierGame: everything that happens at its cursor. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game-private.h"
#include "model/node-private.h"

static const DamierReason game_over = {
  "game-over", NULL, N_ ("The game is over. Undo to play on from an earlier move.")
};
static const DamierReason too_long = { "too-long", NULL,
                                       N_ ("A game can have at most 100,000 moves.") };

DamierNode *
damier_game_get_cursor (DamierGame *self)
{
  return damier_game_get_private (self)->cursor;
}

const DamierPosition *
damier_game_get_position (DamierGame *self)
{
  return &damier_game_get_cursor (self)->position;
}

/* Whether the players themselves ended the game there, which undo can take back. */
static gboolean
has_ending (const DamierNode *node)
{
  return node->declared.result != DAMIER_RESULT_NONE && node->declared.end != DAMIER_END_RECORDED;
}

gboolean
damier_game_get_ending_undone (DamierGame *self)
{
  const DamierGamePrivate *priv = damier_game_get_private (self);

  return priv->ending_undone && has_ending (priv->cursor);
}

static gboolean
ending_stands (DamierGame *self)
{
  return has_ending (damier_game_get_cursor (self)) && !damier_game_get_ending_undone (self);
}

DamierOutcome
damier_game_get_outcome (DamierGame *self)
{
  const DamierNode *cursor = damier_game_get_cursor (self);

  if (cursor->declared.result == DAMIER_RESULT_NONE || damier_game_get_ending_undone (self))
    return cursor->judged;
  return cursor->declared;
}

gboolean
damier_game_is_over (DamierGame *self)
{
  return ending_stands (self) || damier_game_get_cursor (self)->judged.result != DAMIER_RESULT_NONE;
}

/* A checked and judged node that knows its parent, but is not yet among its children. */
static DamierNode *
new_node (DamierGame *self, DamierNode *parent, const DamierMove *move, DamierRefusal *refusal)
{
  const DamierGameClass *klass = DAMIER_GAME_GET_CLASS (self);
  DamierNodePool *pool = &damier_game_get_private (self)->pool;

  if (parent->ply >= DAMIER_MAX_PLIES)
    {
      damier_refuse (refusal, &too_long, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
      return NULL;
    }

  DamierNode *node = damier_node_pool_take (pool);
  if (!damier_rules_play (klass->rules, &parent->position, move, &node->position, refusal))
    {
      damier_node_pool_give_back (pool);
      return NULL;
    }
  node->parent = parent;
  node->first_child = node->next_sibling = node->last_visited = NULL;
  node->move = *move;
  node->ply = parent->ply + 1;
  node->stall = parent->stall;
  node->declared = (DamierOutcome){ 0 };
  memset (node->notes, 0, sizeof node->notes);
  klass->rules->track_stall (&node->stall, &parent->position, &node->position);
  node->judged = klass->judge (node);
  return node;
}

DamierNode *
damier_game_append (DamierGame *self,
                    DamierNode *parent,
                    const DamierMove *move,
                    DamierRefusal *refusal)
{
  DamierNode *node = new_node (self, parent, move, refusal);

  if (node == NULL)
    return NULL;
  if (parent->first_child == NULL)
    parent->first_child = node;
  else
    damier_node_link (node, parent, G_MAXUINT);
  damier_game_announce (self, DAMIER_CHANGE_TREE);
  return node;
}

DamierNode *
damier_game_append_after (DamierGame *self,
                          DamierNode *elder,
                          const DamierMove *move,
                          DamierRefusal *refusal)
{
  DamierNode *node = new_node (self, elder->parent, move, refusal);

  if (node == NULL)
    return NULL;
  node->next_sibling = elder->next_sibling;
  elder->next_sibling = node;
  damier_game_announce (self, DAMIER_CHANGE_TREE);
  return node;
}

void
damier_game_set_redo (DamierGame *self, DamierNode *node)
{
  node->parent->last_visited = node;
  damier_game_announce (self, 0);
}

/* Routes that lead to the same position are one move. */
static DamierNode *
find_same_move (const DamierNode *node)
{
  DamierNode *sibling = node->parent->first_child;

  while (sibling != NULL && !damier_position_equal (&sibling->position, &node->position))
    sibling = sibling->next_sibling;
  return sibling;
}

static void
step_forward (DamierGame *self, DamierNode *child, guint changes)
{
  DamierGamePrivate *priv = damier_game_get_private (self);

  priv->cursor->last_visited = child;
  priv->cursor = child;
  priv->ending_undone = TRUE;
  damier_game_announce (self, changes | DAMIER_CHANGE_CURSOR | DAMIER_CHANGE_MOVED);
}

/* Playing on withdraws every ending that was undone or stepped over on the way. */
static void
withdraw_endings (DamierNode *node)
{
  for (; node != NULL; node = node->parent)
    if (has_ending (node))
      node->declared = (DamierOutcome){ 0 };
}

gboolean
damier_game_play (DamierGame *self, const DamierMove *move, DamierRefusal *refusal)
{
  DamierGamePrivate *priv = damier_game_get_private (self);
  DamierNode *fresh;
  DamierNode *node;

  if (damier_game_is_over (self))
    return damier_refuse (refusal, &game_over, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
  fresh = new_node (self, priv->cursor, move, refusal);
  if (fresh == NULL)
    return FALSE;

  node = find_same_move (fresh);
  if (node != NULL)
    damier_node_pool_give_back (&priv->pool);
  else
    {
      node = fresh;
      damier_node_link (node, priv->cursor, G_MAXUINT);
    }
  if (!priv->keeps_main_line)
    {
      withdraw_endings (priv->cursor);
      damier_game_make_main_line (node);
    }
  step_forward (self, node, DAMIER_CHANGE_TREE | DAMIER_CHANGE_PLAYED);
  return TRUE;
}

void
damier_game_set_keeps_main_line (DamierGame *self, gboolean keeps)
{
  damier_game_get_private (self)->keeps_main_line = keeps;
}

gboolean
damier_game_get_keeps_main_line (DamierGame *self)
{
  return damier_game_get_private (self)->keeps_main_line;
}

static void
put_cursor (DamierGame *self, DamierNode *node, gboolean ending_undone, guint changes)
{
  DamierGamePrivate *priv = damier_game_get_private (self);

  priv->cursor = node;
  priv->ending_undone = ending_undone;
  damier_game_announce (self, changes | DAMIER_CHANGE_CURSOR);
}

void
damier_game_go_to (DamierGame *self, DamierNode *node)
{
  if (node == damier_game_get_cursor (self) && !damier_game_get_ending_undone (self))
    return;
  for (DamierNode *step = node; step->parent != NULL; step = step->parent)
    step->parent->last_visited = step;
  put_cursor (self, node, FALSE, 0);
}

gboolean
damier_game_can_undo (DamierGame *self)
{
  return damier_game_get_cursor (self)->parent != NULL || ending_stands (self);
}

gboolean
damier_game_can_redo (DamierGame *self)
{
  return damier_game_get_cursor (self)->first_child != NULL || damier_game_get_ending_undone (self);
}

void
damier_game_undo (DamierGame *self)
{
  DamierNode *cursor = damier_game_get_cursor (self);

  if (ending_stands (self))
    put_cursor (self, cursor, TRUE, 0);
  else if (cursor->parent != NULL)
    put_cursor (self, cursor->parent, FALSE, 0);
}

void
damier_game_redo (DamierGame *self)
{
  DamierNode *cursor = damier_game_get_cursor (self);

  if (damier_game_get_ending_undone (self))
    put_cursor (self, cursor, FALSE, 0);
  else if (cursor->first_child != NULL)
    step_forward (self, damier_node_get_redo (cursor), 0);
}

void
damier_game_end (DamierGame *self, DamierOutcome outcome)
{
  DamierNode *cursor = damier_game_get_cursor (self);

  if (!damier_game_get_keeps_main_line (self))
    {
      /* A result declared earlier in the line would hide this one. */
      for (DamierNode *node = cursor->parent; node != NULL; node = node->parent)
        node->declared = (DamierOutcome){ 0 };
      damier_game_make_main_line (cursor);
    }
  cursor->declared = outcome;
  put_cursor (self, cursor, FALSE, DAMIER_CHANGE_TREE);
}
