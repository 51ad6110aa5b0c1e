/* Tag pairs: those of the standard, and those with odd or missing quotes. */

#include "pdn/token.h"

#define MAX_NAME 255

static const char *const quotes[] = { "\"", "“", "”", "„", "«", "»", "'", "‘", "’", NULL };

static gboolean
take_name (DamierToken *self, DamierSpan *rest)
{
  damier_span_take_blanks (rest);
  self->name.start = rest->start;
  while (rest->start < rest->end && rest->start - self->name.start <= MAX_NAME &&
         (g_ascii_isalnum (*rest->start) ||
          ((guchar) *rest->start >= 0x80 && g_unichar_isalnum (g_utf8_get_char (rest->start))) ||
          *rest->start == '_' || *rest->start == '-'))
    rest->start = g_utf8_next_char (rest->start);
  self->name.end = rest->start;
  damier_span_take_blanks (rest);
  return damier_span_length (self->name) > 0 && damier_span_length (self->name) <= MAX_NAME;
}

static gboolean
take_bracket (DamierSpan *rest)
{
  damier_span_take_blanks (rest);
  return damier_span_take (rest, "]");
}

/* As the standard has it. A value may hold line breaks, but does not run into the next tag. */
static gboolean
take_string (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  if (!damier_span_take (&ahead, "\""))
    return FALSE;
  self->value.start = ahead.start;
  for (gboolean is_later_line = FALSE; damier_span_peek (ahead) != '"'; ahead.start++)
    {
      if (ahead.start == ahead.end || (is_later_line && *ahead.start == '['))
        return FALSE;
      is_later_line |= *ahead.start == '\n';
      if (*ahead.start == '\\' && damier_span_length (ahead) > 1 && ahead.start[1] != '\n')
        ahead.start++;
    }
  self->value.end = ahead.start++;
  damier_span_take_blanks (&ahead);
  damier_span_take (&ahead, "\n");
  if (!take_bracket (&ahead))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

/* Up to any quote that a bracket follows, or else to the end of the line. */
static void
take_odd_string (DamierToken *self, DamierSpan *rest)
{
  self->value.start = rest->start;
  while (rest->start < rest->end && *rest->start != '\n')
    {
      self->value.end = rest->start;
      if (!damier_span_take_any (rest, quotes))
        rest->start = g_utf8_next_char (rest->start);
      else if (take_bracket (rest))
        return;
    }

  self->value = damier_span_trim ((DamierSpan){ self->value.start, rest->start });
  if (damier_span_length (self->value) > 0 && strchr ("]\"", self->value.end[-1]) != NULL)
    self->value.end--;
  else
    self->flaw = DAMIER_FLAW_UNCLOSED;
}

static gboolean
take_bare_value (DamierToken *self, DamierSpan *rest)
{
  const char *end = damier_span_find (*rest, "[]\n");

  self->value = damier_span_trim ((DamierSpan){ rest->start, end });
  self->flaw = DAMIER_FLAW_BARE;
  rest->start = end;
  return damier_span_take (rest, "]");
}

gboolean
damier_token_scan_tag (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  if (!damier_span_take (&ahead, "[") || !take_name (self, &ahead))
    return FALSE;
  if (!take_string (self, &ahead))
    {
      if (damier_span_take_any (&ahead, quotes))
        take_odd_string (self, &ahead);
      else if (!take_bare_value (self, &ahead))
        return FALSE;
    }
  self->kind = DAMIER_TOKEN_TAG;
  *rest = ahead;
  return TRUE;
}
