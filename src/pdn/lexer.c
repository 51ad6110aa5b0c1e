#include "pdn/lexer.h"

/* Books put commas and dots between moves. */
static void
skip_gap (DamierSpan *rest)
{
  while (rest->start < rest->end)
    {
      char c = *rest->start;

      if (g_ascii_isdigit (c))
        return;
      if (c == ' ' || c == '\n' || c == '.' || c == ',' || c == ';')
        rest->start++;
      else if (c == '%')
        rest->start = damier_span_find (*rest, "\n");
      else if (!damier_span_take_blanks (rest) && !damier_span_take (rest, "…"))
        return;
    }
}

static gboolean
starts_with_tag (DamierSpan line)
{
  DamierToken tag = { 0 };

  damier_span_take_blanks (&line);
  return damier_token_scan_tag (&tag, &line) && tag.flaw == DAMIER_FLAW_NONE;
}

/* The comment's closing brace. One that was never closed ends before the next game: at a line of
 * tags, unless the next brace is a closing one. */
static const char *
find_comment_end (DamierSpan rest, guint *inner_braces)
{
  gboolean may_hold_tags = FALSE;

  for (;; rest.start++)
    {
      rest.start = damier_span_find (rest, may_hold_tags ? "{}" : "{}\n");
      if (rest.start == rest.end || *rest.start == '}')
        return rest.start;
      if (*rest.start == '{')
        ++*inner_braces;
      else if (starts_with_tag ((DamierSpan){ rest.start + 1, rest.end }))
        {
          DamierSpan brace = { damier_span_find (rest, "{}"), rest.end };

          if (damier_span_peek (brace) != '}')
            return rest.start;
          may_hold_tags = TRUE;
        }
    }
}

static void
scan_comment (DamierToken *self, DamierSpan *rest)
{
  guint inner_braces = 0;

  self->kind = DAMIER_TOKEN_COMMENT;
  self->value.start = ++rest->start;
  self->value.end = rest->start = find_comment_end (*rest, &inner_braces);
  if (!damier_span_take (rest, "}"))
    {
      self->flaw = DAMIER_FLAW_UNCLOSED;
      return;
    }

  /* Comments do not nest, but people write { a {b} c }. */
  for (; inner_braces > 0; inner_braces--)
    {
      DamierSpan ahead = { damier_span_find (*rest, "{}["), rest->end };

      if (!damier_span_take (&ahead, "}"))
        return;
      self->value.end = ahead.start - 1;
      *rest = ahead;
    }
}

static gboolean
scan_mark (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;
  gboolean is_enclosed = damier_span_take (&ahead, "(");

  self->value.start = ahead.start;
  while (damier_span_take (&ahead, "!") || damier_span_take (&ahead, "?"))
    ;
  self->value.end = ahead.start;
  if (damier_span_length (self->value) == 0 || (is_enclosed && !damier_span_take (&ahead, ")")))
    return FALSE;
  self->kind = DAMIER_TOKEN_MARK;
  *rest = ahead;
  return TRUE;
}

static gboolean
scan_glyph (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = { rest->start + 1, rest->end };

  if (!g_ascii_isdigit (damier_span_peek (ahead)))
    return FALSE;
  while (g_ascii_isdigit (damier_span_peek (ahead)))
    ahead.start++;
  self->kind = DAMIER_TOKEN_GLYPH;
  *rest = ahead;
  return TRUE;
}

static gboolean
scan_setup (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  if (!damier_span_take (&ahead, "/FEN"))
    return FALSE;
  damier_span_take_blanks (&ahead);
  if (!damier_span_take (&ahead, "\""))
    return FALSE;
  self->value = (DamierSpan){ ahead.start, damier_span_find (ahead, "\"/") };
  ahead.start = self->value.end;
  if (!damier_span_take (&ahead, "\"/"))
    return FALSE;
  self->kind = DAMIER_TOKEN_SETUP;
  *rest = ahead;
  return TRUE;
}

static gboolean
scan_character (DamierToken *self, DamierSpan *rest, DamierTokenKind kind)
{
  self->kind = kind;
  rest->start++;
  return TRUE;
}

static void
scan_prose (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead;

  self->kind = DAMIER_TOKEN_PROSE;
  do
    {
      rest->start = g_utf8_next_char (rest->start);
      ahead = *rest;
    }
  while (rest->start < rest->end && strchr ("\n{()[", *rest->start) == NULL &&
         !damier_span_take_blanks (&ahead));
}

static gboolean
scan_syntax (DamierToken *self, DamierSpan *rest)
{
  switch (*rest->start)
    {
    case '{':
      scan_comment (self, rest);
      return TRUE;
    case '[':
      return damier_token_scan_tag (self, rest);
    case '(':
      return scan_mark (self, rest) || scan_character (self, rest, DAMIER_TOKEN_OPEN);
    case ')':
      return scan_character (self, rest, DAMIER_TOKEN_CLOSE);
    case '*':
      self->score = DAMIER_SCORE_NONE;
      return scan_character (self, rest, DAMIER_TOKEN_RESULT);
    case '!':
    case '?':
      return scan_mark (self, rest);
    case '$':
      return scan_glyph (self, rest);
    case '/':
      return scan_setup (self, rest);
    default:
      return damier_token_scan_move (self, rest);
    }
}

void
damier_lexer_advance (DamierLexer *self)
{
  DamierToken *token = &self->token;

  self->previous_end = self->rest.start;
  skip_gap (&self->rest);
  token->text.start = self->rest.start;
  token->flaw = DAMIER_FLAW_NONE;
  if (self->rest.start == self->rest.end)
    token->kind = DAMIER_TOKEN_END;
  else if (!scan_syntax (token, &self->rest))
    scan_prose (token, &self->rest);
  token->text.end = self->rest.start;
}

void
damier_lexer_init (DamierLexer *self, DamierSpan text)
{
  *self = (DamierLexer){ .rest = text };
  damier_lexer_advance (self);
}

DamierToken
damier_lexer_peek (const DamierLexer *self)
{
  DamierLexer ahead = *self;

  damier_lexer_advance (&ahead);
  return ahead.token;
}

static guint
count_line_breaks (const DamierLexer *self)
{
  guint count = 0;

  for (const char *p = self->previous_end; p < self->token.text.start; p++)
    count += *p == '\n';
  return count;
}

gboolean
damier_lexer_follows_line_break (const DamierLexer *self)
{
  return count_line_breaks (self) > 0;
}

gboolean
damier_lexer_follows_empty_line (const DamierLexer *self)
{
  return count_line_breaks (self) > 1;
}

gboolean
damier_token_ends_moves (const DamierToken *self)
{
  return self->kind == DAMIER_TOKEN_END ||
         (self->kind == DAMIER_TOKEN_TAG && self->flaw != DAMIER_FLAW_BARE);
}
