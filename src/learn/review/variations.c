#include "learn/review/variations.h"

#include <string.h>

/* On the first move of an added variation: [%review-line PLIES]. */
#define COMMAND "review-line"

static gboolean
is_same_move (const DamierMove *a, const DamierMove *b)
{
  return a->length == b->length && memcmp (a->squares, b->squares, a->length) == 0;
}

/* The deepest node that the line leads to from its `index`th move, through any twin. */
static DamierNode *
follow (DamierNode *node, const DamierLine *line, guint index)
{
  DamierNode *deepest = node;

  if (index == line->length)
    return node;
  for (DamierNode *child = node->first_child; child != NULL; child = child->next_sibling)
    if (is_same_move (&child->move, &line->moves[index]))
      {
        DamierNode *reached = follow (child, line, index + 1);

        if (reached->ply > deepest->ply)
          deepest = reached;
      }
  return deepest;
}

DamierNode *
damier_variation_find (DamierNode *parent, const DamierLine *line)
{
  DamierNode *end = follow (parent, line, 0);

  return end->ply == parent->ply + line->length ? end : NULL;
}

void
damier_variation_add (DamierGame *game, DamierNode *parent, const DamierLine *line)
{
  DamierNode *node = follow (parent, line, 0);
  guint first = node->ply - parent->ply;
  g_autofree char *plies = NULL;

  g_return_if_fail (parent->first_child != NULL);
  if (first == line->length)
    return;

  /* A line that ends must not grow, so its last move is repeated beside it. */
  if (node->first_child == NULL)
    {
      node = node->parent;
      first--;
    }
  plies = g_strdup_printf ("%u", line->length - first);
  for (guint i = first; i < line->length && node != NULL; i++)
    {
      node = damier_game_append (game, node, &line->moves[i], NULL);
      if (i == first && node != NULL)
        damier_game_set_command (game, node, COMMAND, plies);
    }
}

static gboolean
is_bare (const DamierNode *node, const char *commands)
{
  for (DamierNote note = 0; note < DAMIER_N_NOTES; note++)
    if (g_strcmp0 (node->notes[note], note == DAMIER_NOTE_COMMANDS ? commands : NULL) != 0)
      return FALSE;
  return node->declared.result == DAMIER_RESULT_NONE;
}

static gboolean
is_as_added (const DamierNode *first)
{
  g_autofree char *commands = NULL;
  guint plies = 1;

  for (const DamierNode *node = first->first_child; node != NULL; node = node->first_child, plies++)
    if (node->next_sibling != NULL || !is_bare (node, NULL))
      return FALSE;
  commands = g_strdup_printf ("[%%" COMMAND " %u]", plies);
  return is_bare (first, commands);
}

/* The way to the cursor is always the way that redo goes. */
static gboolean
can_withdraw (const DamierNode *node)
{
  return node->notes[DAMIER_NOTE_COMMANDS] != NULL && node->parent != NULL &&
         node != node->parent->first_child && node != node->parent->last_visited &&
         is_as_added (node);
}

static gboolean
withdraw_some (DamierGame *game)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new_with_free_func ((GDestroyNotify) damier_node_free);
  DamierNode *root = damier_game_get_root (game);

  for (DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    if (can_withdraw (node))
      g_ptr_array_add (unused, node);
  for (guint i = 0; i < unused->len; i++)
    damier_game_detach (game, unused->pdata[i]);
  return unused->len > 0;
}

void
damier_variations_withdraw (DamierGame *game)
{
  /* One that branches from another must go first. */
  while (withdraw_some (game))
    continue;
}
