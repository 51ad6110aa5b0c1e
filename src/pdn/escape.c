#include "pdn/escape.h"

#define LAST_CHARACTER 0x10ffff

static gboolean
needs_reference (const char *character)
{
  return (g_ascii_iscntrl (*character) && *character != '\n' && *character != '\t') ||
         (character[0] == '&' && character[1] == '#');
}

static void
append_character (GString *out, char c, gboolean as_reference)
{
  if (as_reference)
    g_string_append_printf (out, "&#%d;", c);
  else
    g_string_append_c (out, c);
}

/* Backslashes are doubled only before a quote, where they could be misread. The standard's grammar
 * has no way to end a value with one. */
void
damier_escape_tag (GString *out, const char *text)
{
  gboolean is_later_line = FALSE;
  gsize backslashes = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      for (gsize i = 0; *p == '"' && i <= backslashes; i++)
        g_string_append_c (out, '\\');
      append_character (out, *p,
                        needs_reference (p) || (*p == '[' && is_later_line) ||
                            (*p == '\\' && p[1] == '\0'));
      backslashes = *p == '\\' ? backslashes + 1 : 0;
      is_later_line |= *p == '\n';
    }
}

void
damier_escape_comment (GString *out, const char *text)
{
  gboolean is_later_line = FALSE;
  gboolean may_hold_tag = FALSE;

  for (const char *p = text; *p != '\0'; p++)
    {
      gboolean would_be_trimmed = g_ascii_isspace (*p) && (p == text || p[1] == '\0');
      gboolean would_be_command = p[0] == '[' && p[1] == '%';
      gboolean would_look_unclosed = *p == '{' && may_hold_tag;

      append_character (out, *p,
                        needs_reference (p) || *p == '}' || would_be_trimmed || would_be_command ||
                            would_look_unclosed);
      is_later_line |= *p == '\n';
      may_hold_tag |= *p == '[' && is_later_line;
    }
}

static gboolean
take_reference (DamierSpan *text, gunichar *character)
{
  DamierSpan ahead = *text;
  guint code = 0;

  if (!damier_span_take (&ahead, "&#"))
    return FALSE;
  while (code <= LAST_CHARACTER && g_ascii_isdigit (damier_span_peek (ahead)))
    code = code * 10 + (*ahead.start++ - '0');
  if (code == 0 || !g_unichar_validate (code) || !damier_span_take (&ahead, ";"))
    return FALSE;
  *character = code;
  *text = ahead;
  return TRUE;
}

static void
unescape_character (GString *out, DamierSpan *text, gboolean has_references)
{
  gunichar character;

  if (has_references && take_reference (text, &character))
    g_string_append_unichar (out, character);
  else
    g_string_append_c (out, *text->start++);
}

static void
unescape_backslashes (GString *out, DamierSpan *text)
{
  const char *start = text->start;

  while (damier_span_take (text, "\\"))
    ;

  gssize count = text->start - start;
  if (damier_span_peek (*text) == '"')
    count /= 2;
  else if (text->start == text->end)
    count = (count + 1) / 2;
  g_string_append_len (out, start, count);
}

void
damier_unescape_tag (GString *out, DamierSpan text, gboolean has_references)
{
  const char *plain = text.start;

  while (text.start < text.end && *text.start != '\\' && *text.start != '&')
    text.start++;
  g_string_append_len (out, plain, text.start - plain);
  while (text.start < text.end)
    if (*text.start == '\\')
      unescape_backslashes (out, &text);
    else
      unescape_character (out, &text, has_references);
}

void
damier_unescape_comment (GString *out, DamierSpan text, gboolean has_references)
{
  while (text.start < text.end)
    unescape_character (out, &text, has_references);
}
