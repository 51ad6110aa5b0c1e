#include "pdn/loose/footnotes.h"

#include "pdn/loose/breaks.h"

#define N_LETTERS 26
#define N_NUMBERS 38

/* A number needs brackets, or it would be a move's. */
static DamierFootnotes
take_label (DamierSpan *rest, gboolean is_enclosed)
{
  char c = damier_span_peek (*rest);
  guint bit = 0;

  if (g_ascii_isalpha (c))
    bit = g_ascii_tolower (*rest->start++) - 'a';
  else if (is_enclosed && g_ascii_isdigit (c))
    {
      for (int i = 0; i < 2 && g_ascii_isdigit (damier_span_peek (*rest)); i++)
        bit = 10 * bit + (*rest->start++ - '0');
      bit = N_LETTERS + bit % N_NUMBERS;
    }
  else
    return 0;
  if (is_enclosed ? !damier_span_take (rest, ")") && !damier_span_take (rest, "]")
                  : rest->start < rest->end && g_unichar_isalnum (g_utf8_get_char (rest->start)))
    return 0;
  return (DamierFootnotes) 1 << bit;
}

static gboolean
take_bracket (DamierSpan *rest)
{
  return damier_span_take (rest, "(") || damier_span_take (rest, "[");
}

DamierFootnotes
damier_footnotes_find_mark (const DamierLexer *lexer)
{
  DamierSpan rest = lexer->rest;

  while (rest.start < rest.end && strchr (" !?*-", *rest.start) != NULL)
    rest.start++;
  damier_span_take (&rest, "–");
  return take_label (&rest, take_bracket (&rest));
}

gboolean
damier_footnotes_is_note (DamierFootnotes self, const DamierLexer *lexer)
{
  static const char *const names[] = { "Note ", "Var. ", "Variation ", "Variante ", NULL };
  static const char *const stops[] = { ".", ")", ":", "-", "–", "—", NULL };
  DamierSpan rest = { lexer->token.text.start, lexer->rest.end };
  gboolean is_named = damier_span_take_any (&rest, names);
  gboolean is_enclosed = take_bracket (&rest);
  DamierFootnotes label = take_label (&rest, is_enclosed);

  damier_span_take_blanks (&rest);
  if (is_named)
    return label != 0;
  return (label & self) != 0 &&
         (is_enclosed || (damier_span_take_any (&rest, stops) && !damier_line_is_heading (lexer)));
}

static gboolean
ends_note (const DamierLexer *lexer)
{
  return damier_token_ends_moves (&lexer->token) || damier_lexer_follows_empty_line (lexer) ||
         (damier_lexer_follows_line_break (lexer) &&
          (lexer->token.kind == DAMIER_TOKEN_RESULT || damier_line_is_heading (lexer)));
}

DamierSpan
damier_footnotes_take_note (DamierLexer *lexer)
{
  const char *start = lexer->token.text.start;

  do
    damier_lexer_advance (lexer);
  while (!ends_note (lexer));
  return (DamierSpan){ start, lexer->previous_end };
}
