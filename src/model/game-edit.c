/* Editing a DamierGame: its notes, its tags and the shape of its tree. */

#include "model/game-private.h"
#include "model/node-private.h"
#include "model/tags.h"

void
damier_game_declare (DamierGame *self, DamierNode *node, DamierOutcome outcome)
{
  DamierGamePrivate *priv = damier_game_get_private (self);

  node->declared = outcome;
  if (node == priv->cursor)
    priv->ending_undone = FALSE;
  damier_game_announce (self, DAMIER_CHANGE_TREE);
}

void
damier_game_set_note (DamierGame *self, DamierNode *node, DamierNote note, const char *text)
{
  char *old = node->notes[note];

  if (text != NULL && *text == '\0')
    text = NULL;
  if (g_strcmp0 (node->notes[note], text) == 0)
    return;
  node->notes[note] = g_strdup (text);
  g_free (old);
  damier_game_announce (self, DAMIER_CHANGE_TREE);
}

void
damier_game_set_command (DamierGame *self, DamierNode *node, const char *name, const char *value)
{
  g_autofree char *commands = damier_node_with_command (node, name, value);

  damier_game_set_note (self, node, DAMIER_NOTE_COMMANDS, commands);
}

gboolean
damier_game_make_main_line (DamierNode *node)
{
  gboolean changed = FALSE;

  for (DamierNode *parent = node->parent; parent != NULL; node = parent, parent = node->parent)
    if (parent->first_child != node)
      {
        damier_node_unlink (node);
        damier_node_link (node, parent, 0);
        changed = TRUE;
      }
  return changed;
}

void
damier_game_promote (DamierGame *self, DamierNode *node)
{
  if (damier_game_make_main_line (node))
    damier_game_announce (self, DAMIER_CHANGE_TREE);
}

guint
damier_game_detach (DamierGame *self, DamierNode *node)
{
  DamierNode *parent = node->parent;
  guint place;

  g_return_val_if_fail (parent != NULL, 0);

  if (damier_node_is_under (damier_game_get_cursor (self), node))
    damier_game_go_to (self, parent);
  if (parent->last_visited == node)
    parent->last_visited = NULL;
  place = damier_node_unlink (node);
  damier_game_announce (self, DAMIER_CHANGE_TREE);
  return place;
}

void
damier_game_attach (DamierGame *self, DamierNode *parent, DamierNode *node, guint place)
{
  damier_node_link (node, parent, place);
  damier_game_announce (self, DAMIER_CHANGE_TREE);
}

const char *
damier_game_get_tag (DamierGame *self, const char *name)
{
  return damier_tags_get (damier_game_get_private (self)->tags, name);
}

void
damier_game_set_tag (DamierGame *self, const char *name, const char *value)
{
  if (damier_tags_set (damier_game_get_private (self)->tags, name, value))
    damier_game_announce (self, DAMIER_CHANGE_TAGS);
}

gboolean
damier_game_get_nth_tag (DamierGame *self, guint n, const char **name, const char **value)
{
  GArray *tags = damier_game_get_private (self)->tags;

  if (n >= tags->len)
    return FALSE;
  *name = g_array_index (tags, DamierTag, n).name;
  *value = g_array_index (tags, DamierTag, n).value;
  return TRUE;
}
