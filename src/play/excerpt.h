/* A name or a comment can be as long as a file, which no label could lay out in time. */

#pragma once

#include <glib.h>

/* `text`, or its first `characters` and an ellipsis. */
static inline char *
damier_excerpt (const char *text, guint characters)
{
  const char *end = text;

  for (; *end != '\0' && characters > 0; characters--)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}
