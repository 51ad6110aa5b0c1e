#include "store/same-game.h"

#include "model/tags.h"

#include <string.h>

static gboolean
has_tags_of (DamierGame *game, DamierGame *other)
{
  const char *name;
  const char *value;

  for (guint n = 0; damier_game_get_nth_tag (other, n, &name, &value); n++)
    if (damier_tag_is_known (value) && g_strcmp0 (damier_game_get_tag (game, name), value) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
nodes_match (const DamierNode *a, const DamierNode *b)
{
  for (int note = 0; note < DAMIER_N_NOTES; note++)
    if (g_strcmp0 (a->notes[note], b->notes[note]) != 0)
      return FALSE;
  return a->ply == b->ply && damier_position_equal (&a->position, &b->position) &&
         a->declared.result == b->declared.result && a->declared.end == b->declared.end;
}

DamierNode *
damier_same_game_find_cursor (DamierGame *game, DamierGame *other)
{
  DamierNode *a = damier_game_get_root (game);
  DamierNode *b = damier_game_get_root (other);
  DamierNode *cursor = NULL;

  if (damier_game_get_rules (game) != damier_game_get_rules (other) || !has_tags_of (game, other) ||
      !has_tags_of (other, game))
    return NULL;

  while (a != NULL && b != NULL && nodes_match (a, b))
    {
      if (a == damier_game_get_cursor (game))
        cursor = b;
      a = damier_node_next (a, damier_game_get_root (game));
      b = damier_node_next (b, damier_game_get_root (other));
    }
  return a == NULL && b == NULL ? cursor : NULL;
}
