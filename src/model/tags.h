/* A game's PDN tags: names that match in any case, kept in their order. */

#pragma once

#include <glib.h>
#include <string.h>

typedef struct
{
  char *name;
  char *value;
} DamierTag;

/* An array of DamierTag. */
GArray *damier_tags_new (void);
const char *damier_tags_get (GArray *tags, const char *name);

/* NULL removes it. Returns whether anything changed. */
gboolean damier_tags_set (GArray *tags, const char *name, const char *value);

/* FALSE for NULL, and for PDN's ways to say that it is not known: "", "?", "????.??.??". */
static inline gboolean
damier_tag_is_known (const char *value)
{
  return value != NULL && value[strspn (value, "?.-/ ")] != '\0';
}
