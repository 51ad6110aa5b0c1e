#include "config.h"

#include "pdn/loose/reader.h"

#include <glib/gi18n.h>

#include "pdn/boundary.h"
#include "pdn/loose/columns.h"
#include "pdn/loose/prose.h"
#include "pdn/loose/trial.h"
#include "pdn/margins.h"

/* In bytes, of a footnote's mark: "-B". */
#define MAX_MARK 2
/* And of a score with the spaces after it. */
#define MAX_SCORE 20

/* Whether the line that starts at this token is the next game's. */
static gboolean
starts_next_game (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;
  gboolean is_play = token->kind == DAMIER_TOKEN_MOVE || token->kind == DAMIER_TOKEN_NUMBER;
  DamierGameSoFar game = { .moves = self->moves,
                           .has_tags = self->header->has_tags,
                           .last_move_end = self->ending.after_moves.start };

  if (self->source->has_references || self->header->start == token->text.start ||
      (is_play && game.has_tags && !damier_lexer_follows_empty_line (self->lexer) &&
       !damier_movetext_is_in_prose (self)) ||
      (self->footnotes != 0 && damier_footnotes_is_note (self->footnotes, self->lexer)))
    return FALSE;
  if (damier_movetext_can_go_on (self))
    {
      game.rules = damier_movetext_get_rules (self);
      game.position = damier_movetext_get_position (self);
    }

  DamierBreak found = damier_breaks_check (&self->breaks, self->lexer, &game);
  if (found == DAMIER_BREAK_INFERRED)
    damier_source_notice (self->source, token->text.start,
                          _ ("These moves do not follow on, so they are read as another game"));
  else if (found == DAMIER_BREAK_DOUBTFUL)
    damier_source_notice (self->source, token->text.start,
                          _ ("These moves are read as part of this game, but could start another"));
  return found >= DAMIER_BREAK_INFERRED;
}

/* A position that no sentence about the moves holds. */
static gboolean
is_next_position (const DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;

  return token->kind == DAMIER_TOKEN_SETUP && token->flaw == DAMIER_FLAW_BARE &&
         !self->line_has_move &&
         (self->moves > 0 || !self->header->has_tags ||
          damier_lexer_follows_empty_line (self->lexer));
}

/* Where this game's line began with its score, "1-0 11-15", so does the next one's. */
static gboolean
is_next_score (const DamierMovetext *self)
{
  DamierSpan title = self->ending.title;
  DamierLexer ahead = *self->lexer;
  DamierLexer first;

  if (self->header->has_tags || damier_span_length (title) > MAX_SCORE)
    return FALSE;
  damier_lexer_init (&first, title);
  damier_lexer_advance (&ahead);
  return first.token.kind == DAMIER_TOKEN_RESULT && damier_span_find (title, "\n") == title.end &&
         ahead.token.kind != DAMIER_TOKEN_END && !damier_lexer_follows_line_break (&ahead);
}

gboolean
damier_loose_is_end (DamierMovetext *self, guint depth)
{
  const DamierLexer *lexer = self->lexer;
  gboolean starts_line = damier_lexer_follows_line_break (lexer);

  self->line_has_move = self->line_has_move && !starts_line;
  if (starts_line && depth == 0 && self->moves > 0 && lexer->token.kind == DAMIER_TOKEN_RESULT &&
      is_next_score (self))
    self->next_game = lexer->token.text.start;
  if (self->next_game == lexer->token.text.start)
    return TRUE;
  if (damier_boundary_is_end (lexer, depth, self->moves))
    return lexer->token.kind != DAMIER_TOKEN_RESULT || depth > 0 || starts_line ||
           !damier_movetext_is_in_prose (self) || !damier_movetext_can_go_on (self) ||
           !damier_prose_mentions_score (lexer, damier_movetext_get_rules (self),
                                         damier_movetext_get_position (self));
  if (depth > 0 || !(is_next_position (self) || (starts_line && starts_next_game (self))))
    return FALSE;
  self->next_game = lexer->token.text.start;
  return TRUE;
}

gboolean
damier_loose_follows_word (const DamierMovetext *self)
{
  DamierSpan word = self->word;

  if (!damier_movetext_is_in_prose (self) || damier_lexer_follows_empty_line (self->lexer) ||
      (damier_lexer_follows_line_break (self->lexer) && !damier_lexer_precedes_word (self->lexer)))
    return FALSE;
  return word.start != self->ending.after_moves.start || damier_span_length (word) > MAX_MARK;
}

gboolean
damier_loose_read_mention (DamierMovetext *self)
{
  gboolean is_after_word = damier_loose_follows_word (self);

  /* A game with no tags was found by its first move. */
  if ((!is_after_word && !damier_lexer_precedes_word (self->lexer)) ||
      self->lexer->token.text.start == self->header->start)
    return FALSE;

  DamierMention mention = damier_prose_weigh_move (
      self->lexer, is_after_word ? self->word : damier_span_of (""), self->ending.after_moves.start,
      self->is_in_paragraph, damier_movetext_get_rules (self), damier_movetext_get_position (self));
  if (mention.is_doubtful)
    {
      g_autofree char *quote = damier_span_excerpt (self->lexer->token.text, DAMIER_QUOTE_LENGTH);

      damier_source_notice (self->source, self->lexer->token.text.start,
                            _ ("%s is read as a move, though it stands among words"), quote);
    }
  for (guint i = 0; i < mention.mentioned; i++)
    {
      if (i == 0)
        damier_movetext_notice_words (self, self->lexer->token.text);
      else
        damier_lexer_advance (self->lexer);
      damier_movetext_keep_prose (self);
    }
  return mention.mentioned > 0;
}

/* Whether the parenthesis holds one move, which is legal after the last and not in its place. */
static gboolean
encloses_reply (const DamierMovetext *self)
{
  const DamierRules *rules = damier_movetext_get_rules (self);
  DamierPosition after = self->tree.line.node->position;
  DamierPosition instead = self->tree.line.node->parent->position;
  DamierLexer ahead = *self->lexer;

  damier_lexer_advance (&ahead);
  DamierToken move = ahead.token;
  if (move.kind != DAMIER_TOKEN_MOVE)
    return FALSE;
  damier_lexer_advance (&ahead);
  if (ahead.token.kind == DAMIER_TOKEN_MARK)
    damier_lexer_advance (&ahead);
  return ahead.token.kind == DAMIER_TOKEN_CLOSE && !damier_trial_play (&move, rules, &instead) &&
         damier_trial_play (&move, rules, &after);
}

/* "11-15 (23-19) 8-11 (22-17)", as French books write the second player's moves. */
static void
read_reply (DamierMovetext *self)
{
  DamierLexer *lexer = self->lexer;

  if (!self->has_enclosed_replies)
    damier_source_notice (self->source, lexer->token.text.start,
                          _ ("A move alone in parentheses is read as the other player’s reply"));
  self->has_enclosed_replies = TRUE;
  for (damier_lexer_advance (lexer); lexer->token.kind != DAMIER_TOKEN_CLOSE;
       damier_lexer_advance (lexer))
    {
      g_autofree char *cause = damier_movetext_read_token (self);

      if (cause == NULL)
        continue;
      damier_source_fault (self->source, lexer->token.text.start, "%s", cause);
      damier_movetext_keep_prose (self);
    }
  damier_lexer_advance (lexer);
}

gboolean
damier_loose_read_aside (DamierMovetext *self)
{
  const char *start = self->lexer->token.text.start;
  gboolean has_move = damier_tree_line_has_move (&self->tree);

  if (has_move && encloses_reply (self))
    {
      read_reply (self);
      return TRUE;
    }
  if (has_move && !damier_prose_is_aside (self->lexer, damier_movetext_get_rules (self),
                                          &self->tree.line.node->parent->position))
    return FALSE;
  damier_movetext_keep_variation (self);
  if (has_move)
    damier_movetext_notice_words (self, (DamierSpan){ start, self->lexer->previous_end });
  return TRUE;
}

gboolean
damier_loose_read_footnote (DamierMovetext *self)
{
  if (self->footnotes == 0 || !damier_lexer_follows_line_break (self->lexer) ||
      !damier_footnotes_is_note (self->footnotes, self->lexer))
    return FALSE;

  DamierSpan note = damier_footnotes_take_note (self->lexer);
  damier_movetext_notice_words (self, note);
  if (!self->source->is_refused)
    damier_movetext_add_words (self, " ", note);
  return TRUE;
}

/* After a fault, it is kept as words. */
static void
read_cell (DamierMovetext *self, DamierSpan cell)
{
  DamierLexer *lexer = self->lexer;
  DamierLetters letters = lexer->letters;
  const DamierGrid *grid = lexer->token.grid;

  damier_lexer_init (lexer, cell);
  damier_lexer_set_grid (lexer, grid);
  damier_lexer_set_letters (lexer, letters);
  for (; lexer->token.kind != DAMIER_TOKEN_END && damier_movetext_can_go_on (self);
       damier_lexer_advance (lexer))
    {
      damier_margins_read_gap (self, lexer->token.text.start);
      if (lexer->token.kind == DAMIER_TOKEN_RESULT &&
          lexer->previous_end != lexer->token.text.start)
        {
          self->ending.terminator = lexer->token;
          continue;
        }

      g_autofree char *cause = damier_movetext_read_token (self);
      if (cause != NULL)
        {
          damier_source_fault (self->source, lexer->token.text.start, "%s", cause);
          self->is_abandoned = TRUE;
          break;
        }
    }
  if (self->is_abandoned)
    damier_movetext_add_words (
        self, " ", damier_span_trim ((DamierSpan){ lexer->token.text.start, cell.end }));
  else
    damier_margins_read_gap (self, cell.end);
}

static void
abandon_rest (DamierMovetext *self)
{
  const char *start = self->lexer->token.text.start;
  DamierClues clues = { 0 };

  damier_movetext_skip_line (self, 0, &clues);
  if (self->lexer->previous_end > start && !self->source->is_refused)
    damier_movetext_add_words (self, " ", (DamierSpan){ start, self->lexer->previous_end });
}

gboolean
damier_loose_read_columns (DamierMovetext *self)
{
  const char *at = self->lexer->token.text.start;
  DamierTokenKind kind = self->lexer->token.kind;

  if (!self->may_have_columns || (kind != DAMIER_TOKEN_MOVE && kind != DAMIER_TOKEN_NUMBER))
    return FALSE;

  DamierColumns columns = damier_columns_find (self->lexer, damier_movetext_get_rules (self),
                                               damier_movetext_get_position (self));
  g_autoptr (GArray) cells = columns.cells;
  self->may_have_columns = cells != NULL;
  if (columns.is_doubtful)
    damier_source_notice (self->source, at,
                          _ ("These moves are read across, but are legal down the columns too"));
  if (cells == NULL)
    return FALSE;

  damier_source_notice (self->source, at, _ ("These moves are read down the columns"));
  for (guint i = 0; i < cells->len; i++)
    read_cell (self, g_array_index (cells, DamierSpan, i));
  /* The result is beside the last move played, or else below the rows. */
  if (self->word.start < self->ending.after_moves.start ||
      self->word.start >= g_array_index (cells, DamierSpan, cells->len - 1).end)
    self->ending.after_moves.start = columns.last_move_end;
  *self->lexer = columns.after;
  if (self->is_abandoned)
    abandon_rest (self);
  return TRUE;
}
