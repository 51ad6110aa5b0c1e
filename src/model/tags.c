#include "model/tags.h"

#define USUAL_TAGS 8

static void
clear_tag (gpointer data)
{
  DamierTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

GArray *
damier_tags_new (void)
{
  GArray *tags = g_array_sized_new (FALSE, FALSE, sizeof (DamierTag), USUAL_TAGS);

  g_array_set_clear_func (tags, clear_tag);
  return tags;
}

/* Letters of either case have the same low bits, so most names differ at once. */
static inline gboolean
is_named (const DamierTag *tag, const char *name)
{
  return ((*tag->name ^ *name) & 0x1f) == 0 && g_ascii_strcasecmp (tag->name, name) == 0;
}

/* The array's length when it is not there. */
static guint
find (GArray *tags, const char *name)
{
  guint i = 0;

  while (i < tags->len && !is_named (&g_array_index (tags, DamierTag, i), name))
    i++;
  return i;
}

const char *
damier_tags_get (GArray *tags, const char *name)
{
  guint i = find (tags, name);

  return i < tags->len ? g_array_index (tags, DamierTag, i).value : NULL;
}

gboolean
damier_tags_set (GArray *tags, const char *name, const char *value)
{
  guint i = find (tags, name);
  gboolean exists = i < tags->len;
  DamierTag tag;

  if (g_strcmp0 (exists ? g_array_index (tags, DamierTag, i).value : NULL, value) == 0)
    return FALSE;

  /* Copied first: the arguments may be the old tag's own strings. */
  tag = (DamierTag){ g_strdup (exists ? g_array_index (tags, DamierTag, i).name : name),
                     g_strdup (value) };
  if (exists)
    g_array_remove_index (tags, i);
  if (tag.value != NULL)
    g_array_insert_val (tags, i, tag);
  else
    clear_tag (&tag);
  return TRUE;
}
