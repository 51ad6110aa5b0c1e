#include "pdn/span.h"

gboolean
damier_span_take_any (DamierSpan *self, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (damier_span_take (self, *prefixes))
      return TRUE;
  return FALSE;
}

static gboolean
is_blank (const char *character)
{
  if ((guchar) *character < 0x80)
    return *character != '\n' && ((guchar) *character <= ' ' || *character == 0x7f);

  /* The invisible ones include the BOMs that joined files leave behind. */
  gunichar c = g_utf8_get_char (character);
  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

gboolean
damier_span_take_blanks (DamierSpan *self)
{
  const char *start = self->start;

  while (self->start < self->end && is_blank (self->start))
    self->start = g_utf8_next_char (self->start);
  return self->start != start;
}

const char *
damier_span_find (DamierSpan self, const char *characters)
{
  guint8 is_wanted[256] = { FALSE };

  for (; *characters != '\0'; characters++)
    is_wanted[(guchar) *characters] = TRUE;
  while (self.start < self.end && !is_wanted[(guchar) *self.start])
    self.start++;
  return self.start;
}

DamierSpan
damier_span_trim (DamierSpan self)
{
  while (self.start < self.end && g_ascii_isspace (self.start[0]))
    self.start++;
  while (self.start < self.end && g_ascii_isspace (self.end[-1]))
    self.end--;
  return self;
}

DamierSpan
damier_span_shorten (DamierSpan self, gsize max_bytes)
{
  if (damier_span_length (self) > max_bytes)
    self.end = g_utf8_prev_char (self.start + max_bytes + 1);
  return self;
}

gboolean
damier_span_equal (DamierSpan self, DamierSpan other)
{
  gsize length = damier_span_length (self);

  return length == damier_span_length (other) &&
         (length == 0 || memcmp (self.start, other.start, length) == 0 ||
          g_ascii_strncasecmp (self.start, other.start, length) == 0);
}

char *
damier_span_excerpt (DamierSpan self, guint max_characters)
{
  const char *end = self.start;

  for (guint i = 0; i < max_characters && end < self.end; i++)
    end = g_utf8_next_char (end);

  GString *excerpt = g_string_new_len (self.start, end - self.start);
  for (gsize i = 0; i < excerpt->len; i++)
    if (g_ascii_iscntrl (excerpt->str[i]))
      excerpt->str[i] = ' ';
  if (end < self.end)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
