#include "learn/review/variations.h"

/* On the first move of an added variation: [%review-line PLIES]. */
#define COMMAND "review-line"

/* Positions are compared, as two routes can be one move. A file may hold one move twice. */
static DamierNode *
follow (const DamierRules *rules, DamierNode *node, const DamierLine *line, guint index)
{
  DamierNode *deepest = node;
  DamierPosition after;

  if (index == line->length ||
      !damier_rules_play (rules, &node->position, &line->moves[index], &after, NULL))
    return node;
  for (DamierNode *child = node->first_child; child != NULL; child = child->next_sibling)
    if (damier_position_equal (&child->position, &after))
      {
        DamierNode *reached = follow (rules, child, line, index + 1);

        if (reached->ply > deepest->ply)
          deepest = reached;
      }
  return deepest;
}

DamierNode *
damier_variation_follow (DamierGame *game, DamierNode *parent, const DamierLine *line)
{
  return follow (damier_game_get_rules (game), parent, line, 0);
}

/* The first move of the added variation that ends at `leaf`, or NULL if it is a person's. */
static DamierNode *
find_added (DamierNode *leaf)
{
  DamierNode *first = leaf;
  g_autofree char *recorded = NULL;
  g_autofree char *plies = NULL;

  while (first->parent != NULL && first == first->parent->first_child)
    first = first->parent;
  recorded = damier_node_get_command (first, COMMAND);
  plies = g_strdup_printf ("%u", leaf->ply - first->ply + 1);
  return g_strcmp0 (recorded, plies) == 0 ? first : NULL;
}

void
damier_variation_add (DamierGame *game, DamierNode *parent, const DamierLine *line)
{
  DamierNode *node = damier_variation_follow (game, parent, line);
  DamierNode *first = node->first_child == NULL ? find_added (node) : NULL;
  g_autofree char *plies = NULL;

  if (node->first_child == NULL && first == NULL)
    return;
  for (guint i = node->ply - parent->ply; i < line->length; i++)
    {
      DamierNode *next = damier_game_append (game, node, &line->moves[i], NULL);

      if (next == NULL)
        break;
      node = next;
      first = first != NULL ? first : next;
    }
  if (first == NULL)
    return;
  plies = g_strdup_printf ("%u", node->ply - first->ply + 1);
  damier_game_set_command (game, first, COMMAND, plies);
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
