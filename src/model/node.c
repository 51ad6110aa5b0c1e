/* No function here recurses: a tree can be as deep as a file makes it. */

#include "model/node-private.h"

#include <string.h>

#include "model/node-pool.h"

DamierNode *
damier_node_next (const DamierNode *self, const DamierNode *top)
{
  if (self->first_child != NULL)
    return self->first_child;
  while (self != top && self->next_sibling == NULL)
    self = self->parent;
  return self == top ? NULL : self->next_sibling;
}

DamierNode *
damier_node_get_redo (const DamierNode *self)
{
  return self->last_visited != NULL ? self->last_visited : self->first_child;
}

gboolean
damier_node_is_on_main_line (const DamierNode *self)
{
  while (self->parent != NULL && self->parent->first_child == self)
    self = self->parent;
  return self->parent == NULL;
}

gboolean
damier_node_is_under (const DamierNode *node, const DamierNode *top)
{
  while (node != NULL && node != top)
    node = node->parent;
  return node != NULL;
}

void
damier_node_link (DamierNode *node, DamierNode *parent, guint place)
{
  DamierNode **link = &parent->first_child;

  for (; place > 0 && *link != NULL; place--)
    link = &(*link)->next_sibling;
  node->parent = parent;
  node->next_sibling = *link;
  *link = node;
}

guint
damier_node_unlink (DamierNode *node)
{
  DamierNode **link = &node->parent->first_child;
  guint place = 0;

  for (; *link != node; place++)
    link = &(*link)->next_sibling;
  *link = node->next_sibling;
  node->parent = NULL;
  node->next_sibling = NULL;
  return place;
}

/* The copy has its notes, and no links. */
static DamierNode *
copy_one (const DamierNode *original)
{
  DamierNode *copy = g_memdup2 (original, sizeof *original);

  copy->parent = copy->first_child = copy->next_sibling = copy->last_visited = NULL;
  copy->block = NULL;
  for (int note = 0; note < DAMIER_N_NOTES; note++)
    copy->notes[note] = g_strdup (original->notes[note]);
  return copy;
}

/* Adds a copy of `original` under `parent`, after `elder` if there is one. */
static DamierNode *
copy_under (const DamierNode *original, DamierNode *parent, DamierNode *elder)
{
  DamierNode *copy = copy_one (original);

  copy->parent = parent;
  *(elder != NULL ? &elder->next_sibling : &parent->first_child) = copy;
  if (original->parent->last_visited == original)
    parent->last_visited = copy;
  return copy;
}

DamierNode *
damier_node_copy_tree (const DamierNode *root, DamierNode **tracked)
{
  DamierNode *top = copy_one (root);
  DamierNode *copy = top;
  const DamierNode *original = root;

  for (;;)
    {
      const DamierNode *next = damier_node_next (original, root);
      DamierNode *elder = NULL;

      if (*tracked == original)
        *tracked = copy;
      if (next == NULL)
        return top;
      for (; original != next->parent && copy->parent != NULL; original = original->parent)
        {
          elder = copy;
          copy = copy->parent;
        }
      copy = copy_under (next, copy, elder);
      original = next;
    }
}

static void
free_one (DamierNode *node)
{
  for (int note = 0; note < DAMIER_N_NOTES; note++)
    if (node->notes[note] != NULL)
      g_free (node->notes[note]);
  if (node->block != NULL)
    damier_node_block_release (node->block);
  else
    g_free (node);
}

void
damier_node_free (DamierNode *self)
{
  DamierNode *node = self;

  while (node != NULL)
    {
      DamierNode *child = node->first_child;
      DamierNode *parent = node == self ? NULL : node->parent;

      if (child != NULL)
        {
          node->first_child = child->next_sibling;
          node = child;
          continue;
        }
      free_one (node);
      node = parent;
    }
}

/* Where `[%name …]` starts, or NULL. `end` receives its closing bracket. */
static const char *
find_command (const char *commands, const char *name, const char **end)
{
  gsize length = strlen (name);

  while (commands != NULL && (commands = strstr (commands, "[%")) != NULL)
    {
      *end = strchr (commands, ']');
      if (*end == NULL)
        break;
      if (strncmp (commands + 2, name, length) == 0 && strchr (" ]", commands[2 + length]) != NULL)
        return commands;
      commands = *end;
    }
  return NULL;
}

char *
damier_node_get_command (const DamierNode *self, const char *name)
{
  const char *end = NULL;
  const char *value = find_command (self->notes[DAMIER_NOTE_COMMANDS], name, &end);
  char *copy;

  if (value == NULL)
    return NULL;
  value += strlen ("[%") + strlen (name);
  copy = g_strndup (value, (gsize) (end - value));
  return g_strstrip (copy);
}

char *
damier_node_with_command (const DamierNode *node, const char *name, const char *value)
{
  const char *commands = node->notes[DAMIER_NOTE_COMMANDS];
  const char *end = NULL;
  const char *start = find_command (commands, name, &end);
  GString *text = g_string_new (commands);

  if (start != NULL)
    g_string_truncate (text, (gsize) (start - commands));
  if (value != NULL && *value != '\0')
    g_string_append_printf (text, "[%%%s %s]", name, value);
  if (start != NULL)
    g_string_append (text, end + 1);
  return g_string_free (text, FALSE);
}
