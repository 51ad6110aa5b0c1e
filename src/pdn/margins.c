#include "pdn/margins.h"

#include "pdn/boundary.h"
#include "pdn/loose/reader.h"

static void
keep_percent_line (DamierMovetext *self, DamierSpan line)
{
  if (self->moves > 0)
    {
      line = damier_span_trim ((DamierSpan){ line.start + 1, line.end });
      if (damier_span_length (line) > 0)
        damier_movetext_add_words (self, " ", line);
      return;
    }
  if (self->description == NULL)
    self->description = g_string_new (NULL);
  else
    g_string_append_c (self->description, '\n');
  g_string_append_len (self->description, line.start, line.end - line.start);
}

void
damier_margins_read_gap (DamierMovetext *self, const char *end)
{
  DamierSpan gap = { self->lexer->previous_end, end };

  if (damier_span_length (gap) < 2 || self->gap_end == end || self->source->is_refused)
    return;
  self->gap_end = end;
  while ((gap.start = memchr (gap.start, '%', damier_span_length (gap))) != NULL)
    {
      DamierSpan line = { gap.start, damier_span_find (gap, "\n") };

      keep_percent_line (self, line);
      gap.start = line.end;
    }
}

/* A token of a title, or of a remark after the result. */
static void
read_margin (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;

  if (self->source->is_refused)
    return;
  if (token->kind == DAMIER_TOKEN_MOVE && token->move.length > 0)
    damier_movetext_notice_words (self, self->lexer->token.text);
  if (token->kind == DAMIER_TOKEN_COMMENT)
    damier_movetext_read_comment (self);
  else if (token->kind != DAMIER_TOKEN_RESULT || damier_movetext_is_in_prose (self))
    damier_movetext_keep_prose (self);
}

void
damier_margins_read_title (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;

  self->ending.title =
      (DamierSpan){ MIN (token->text.start, self->header->start), self->header->start };
  for (; token->text.start < self->header->end; damier_lexer_advance (self->lexer))
    {
      damier_margins_read_gap (self, token->text.start);
      if (token->text.start < self->header->start ||
          (token->kind != DAMIER_TOKEN_TAG && token->kind != DAMIER_TOKEN_SETUP))
        read_margin (self);
    }
}

/* A heading, or what follows an empty line, is the next game's title, if there is a next game. */
static void
read_remarks (DamierMovetext *self)
{
  DamierLexer *lexer = self->lexer;
  const char *next = NULL;
  gboolean is_last = FALSE;

  while (lexer->token.kind != DAMIER_TOKEN_END)
    {
      if (self->footnotes != 0 && damier_lexer_follows_line_break (lexer) &&
          damier_footnotes_is_note (self->footnotes, lexer))
        {
          damier_margins_read_gap (self, lexer->token.text.start);
          damier_loose_read_footnote (self);
          continue;
        }
      if (next == NULL || next < lexer->token.text.start)
        {
          DamierLexer ahead = *lexer;

          is_last = !damier_boundary_find_start (&ahead);
          next = ahead.token.text.start;
        }
      if (next == lexer->token.text.start ||
          (!is_last &&
           (damier_lexer_follows_empty_line (lexer) ||
            (damier_lexer_follows_line_break (lexer) && damier_line_is_heading (lexer)))))
        return;
      damier_margins_read_gap (self, lexer->token.text.start);
      read_margin (self);
      damier_lexer_advance (lexer);
    }
}

/* If there is a next game, `%` lines after an empty line are its own, and so is what opens its
 * first line: a quote, or Markdown's bold. */
static const char *
find_end (const DamierLexer *lexer)
{
  DamierSpan gap = { lexer->previous_end, lexer->token.text.start };
  const char *line = g_strstr_len (gap.start, gap.end - gap.start, "\n\n%");

  if (lexer->token.kind == DAMIER_TOKEN_END)
    return gap.end;
  if (line != NULL)
    return line + 2;
  line = g_strrstr_len (gap.start, gap.end - gap.start, "\n");
  return line != NULL ? line + 1 : gap.end;
}

void
damier_margins_read_ending (DamierMovetext *self)
{
  DamierLexer *lexer = self->lexer;

  if (lexer->token.kind == DAMIER_TOKEN_RESULT && self->next_game != lexer->token.text.start)
    {
      damier_margins_read_gap (self, lexer->token.text.start);
      self->ending.terminator = lexer->token;
      damier_lexer_advance (lexer);
    }
  if (self->next_game != lexer->token.text.start)
    read_remarks (self);
  self->ending.after_moves.end = lexer->previous_end;
  self->source->end = find_end (lexer);
  damier_margins_read_gap (self, self->source->end);
}
