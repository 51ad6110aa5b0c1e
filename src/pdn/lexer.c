#include "pdn/lexer.h"

#include "pdn/loose/positions.h"
#include "rules/rules.h"

/* Beside a move, these are the edges of a table's cell or of a quotation, and no words. */
#define CELL_EDGES "\"`|"

/* Markdown's bold, and a terminal's colours. */
static gboolean
take_styling (DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  if (!damier_span_take (&ahead, "\033["))
    return damier_span_take (rest, "**");
  while (g_ascii_isdigit (damier_span_peek (ahead)) || damier_span_peek (ahead) == ';')
    ahead.start++;
  if (!damier_span_take (&ahead, "m"))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

/* Books put commas and dots between moves. Returns the number of line breaks. */
static inline guint
skip_gap (DamierSpan *rest)
{
  guint line_breaks = 0;

  while (rest->start < rest->end && !g_ascii_isdigit (*rest->start))
    {
      char c = *rest->start;

      line_breaks += c == '\n';
      if (c == ' ' || c == '\n' || c == '.' || c == ',' || c == ';' ||
          damier_span_parts_moves (*rest, "/" CELL_EDGES))
        rest->start++;
      else if (c == '%')
        rest->start = damier_span_find (*rest, "\n");
      else if (!take_styling (rest) && !damier_span_take_blanks (rest) &&
               !damier_span_take (rest, "…"))
        break;
    }
  return line_breaks;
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
         !damier_span_take_blanks (&ahead) && !damier_span_parts_moves (ahead, ",;" CELL_EDGES));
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
      return scan_mark (self, rest);
    case '?':
      return damier_token_scan_position (self, rest) || scan_mark (self, rest);
    case '$':
      return scan_glyph (self, rest);
    case '/':
      return scan_setup (self, rest);
    default:
      return damier_token_scan_move (self, rest) || damier_token_scan_position (self, rest);
    }
}

static void
number_squares (DamierToken *token, DamierLetters letters)
{
  if (letters == DAMIER_LETTERS_NONE || token->kind != DAMIER_TOKEN_MOVE || !token->is_algebraic)
    return;
  token->is_algebraic = FALSE;
  for (guint i = 0; i < token->move.length; i++)
    token->move.squares[i] = damier_letters_place (letters, token->move.squares[i]);
}

void
damier_lexer_set_letters (DamierLexer *self, DamierLetters letters)
{
  self->letters = letters;
  number_squares (&self->token, letters);
}

G_GNUC_NO_INLINE static void
scan_token (DamierLexer *self)
{
  DamierToken *token = &self->token;

  self->previous_end = self->rest.start;
  if (token->kind == DAMIER_TOKEN_MOVE && self->rest.start < self->rest.end &&
      strchr (CELL_EDGES, *self->rest.start) != NULL)
    self->rest.start++;
  self->line_breaks = skip_gap (&self->rest);
  token->text.start = self->rest.start;
  token->flaw = DAMIER_FLAW_NONE;
  if (self->rest.start == self->rest.end)
    token->kind = DAMIER_TOKEN_END;
  else if (!scan_syntax (token, &self->rest))
    scan_prose (token, &self->rest);
  token->text.end = self->rest.start;
  number_squares (token, self->letters);
}

static inline guint
digit_value (char c)
{
  return (guint) (c - '0');
}

/* One digit or two. It does not branch, as no processor could foresee which. */
static inline guint
take_small_number (const char **text)
{
  guint first = digit_value ((*text)[0]);
  guint second = digit_value ((*text)[1]);
  guint has_second = second < 10;

  *text += 1 + has_second;
  return first + has_second * (9 * first + second);
}

/* " 12. " and " 11-15 ", which are nearly all of an archive, without trying the other spellings. */
static inline gboolean
scan_plain (DamierLexer *self)
{
  DamierToken *token = &self->token;
  const char *gap = self->rest.start;
  guint to = 0;

  if (damier_span_length (self->rest) < strlen (" 11-15 ") || (*gap != ' ' && *gap != '\n') ||
      digit_value (gap[1]) > 9)
    return FALSE;

  const char *end = gap + 1;
  guint from = take_small_number (&end);
  char sign = *end++;
  gboolean is_move = (sign == '-') | (sign == 'x');

  if (is_move && digit_value (*end) <= 9)
    to = take_small_number (&end);
  else if (sign != '.')
    return FALSE;
  if ((*end != ' ' && *end != '\n') || (is_move && MAX (from, to) <= DAMIER_MAX_POINTS))
    return FALSE;

  self->previous_end = gap;
  self->line_breaks = *gap == '\n';
  self->rest.start = end;
  token->kind = is_move ? DAMIER_TOKEN_MOVE : DAMIER_TOKEN_NUMBER;
  token->flaw = DAMIER_FLAW_NONE;
  token->text = (DamierSpan){ gap + 1, end };
  token->number = MAX (from, to);
  token->is_algebraic = FALSE;
  if (is_move)
    token->move = (DamierMove){ 2,
                                { damier_square_from_number (token->grid, from),
                                  damier_square_from_number (token->grid, to) } };
  return TRUE;
}

void
damier_lexer_advance (DamierLexer *self)
{
  if (!scan_plain (self))
    scan_token (self);
}

void
damier_lexer_set_grid (DamierLexer *self, const DamierGrid *grid)
{
  DamierLexer again;

  if (grid == self->token.grid)
    return;
  again = *self;
  again.token.grid = grid;
  again.rest.start = self->token.text.start;
  damier_lexer_advance (&again);
  self->token = again.token;
  self->rest = again.rest;
}

void
damier_lexer_init (DamierLexer *self, DamierSpan text)
{
  *self = (DamierLexer){ .token.grid = damier_rules_all ()[0]->grid, .rest = text };
  damier_lexer_advance (self);
  self->line_breaks = MAX (self->line_breaks, 1);
}

DamierToken
damier_lexer_peek (const DamierLexer *self)
{
  DamierLexer ahead = *self;

  damier_lexer_advance (&ahead);
  return ahead.token;
}

gboolean
damier_token_ends_moves (const DamierToken *self)
{
  return self->kind == DAMIER_TOKEN_END ||
         (self->kind == DAMIER_TOKEN_TAG && self->flaw != DAMIER_FLAW_BARE);
}
