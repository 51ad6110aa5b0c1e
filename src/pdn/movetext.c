#include "config.h"

#include "pdn/movetext.h"

#include <glib/gi18n.h>

#include "pdn/boundary.h"
#include "pdn/bounds.h"
#include "pdn/kind.h"
#include "pdn/routes.h"
#include "pdn/tree.h"
#include "pdn/vocabulary.h"

#define LEGAL_BY_CHANCE 3

typedef struct
{
  DamierSource *source;
  DamierLexer *lexer;
  const DamierHeader *header;
  DamierTree tree;
  guint moves;           /* met so far, legal or not */
  const char *prose_end; /* of the last word of prose */
  DamierSpan number;     /* the last move number */
} Movetext;

static void
add_words (Movetext *self, const char *separator, DamierSpan words)
{
  damier_notes_add (&self->tree.line.notes, damier_tree_get_word_note (&self->tree), separator,
                    words);
}

static gboolean
is_in_prose (const Movetext *self)
{
  return self->prose_end == self->lexer->previous_end;
}

/* Words outside braces become a comment, with the spaces and the commas between them. */
static void
keep_prose (Movetext *self)
{
  DamierSpan word = self->lexer->token.text;

  if (is_in_prose (self))
    add_words (self, "", (DamierSpan){ self->prose_end, word.end });
  else
    add_words (self, " ", word);
  self->prose_end = word.end;
}

static void
notice_prose (Movetext *self)
{
  DamierSpan word = self->lexer->token.text;
  g_autofree char *quote = damier_span_excerpt (word, DAMIER_QUOTE_LENGTH);

  damier_source_notice (self->source, word.start, _ ("“%s” is kept as a comment"), quote);
}

static void
read_comment (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  if (token->flaw == DAMIER_FLAW_UNCLOSED)
    damier_source_fault (self->source, token->text.start, _ ("This comment is never closed"));
  damier_notes_add_comment (&self->tree.line.notes, damier_tree_get_word_note (&self->tree),
                            token->value, self->source->has_references);
}

static void
check_nesting (Movetext *self, guint depth)
{
  if (depth > DAMIER_PDN_MAX_NESTING && !self->source->is_refused)
    damier_source_refuse (self->source, self->lexer->token.text.start,
                          _ ("Variations are nested too deep: the limit is %d"),
                          DAMIER_PDN_MAX_NESTING);
}

/* Moves to the parenthesis that closes the `depth`th variation, or to the end of the game. */
static void
skip_line (Movetext *self, guint depth, DamierClues *clues)
{
  const DamierToken *token = &self->lexer->token;

  for (guint inner = 0; !damier_boundary_is_end (self->lexer, depth + inner, self->moves);
       damier_lexer_advance (self->lexer))
    {
      if (token->kind == DAMIER_TOKEN_CLOSE && inner == 0 && depth > 0)
        return;
      if (token->kind == DAMIER_TOKEN_CLOSE && inner > 0)
        inner--;
      else if (token->kind == DAMIER_TOKEN_OPEN)
        check_nesting (self, depth + ++inner);
      self->moves += token->kind == DAMIER_TOKEN_MOVE;
      damier_clues_add_token (clues, token);
    }
}

static gboolean
is_set_up (const Movetext *self)
{
  const DamierNode *root = damier_game_get_root (self->tree.game);

  return !damier_position_equal (&root->position, &damier_game_get_rules (self->tree.game)->start);
}

/* After legal moves, a square off the board is a slip of the pen rather than another game. But a
 * few moves may be legal by chance, from a set-up or on a board that is numbered like this one. */
static void
check_kind (Movetext *self, const DamierClues *clues, const char *at)
{
  guint by_chance = is_set_up (self) || clues->mirrored_steps > 0 ? LEGAL_BY_CHANCE : 0;

  if (!self->header->is_stated && damier_tree_get_depth (&self->tree) == 0 &&
      self->tree.n_nodes <= by_chance)
    damier_clues_check (clues, self->source, at);
}

/* Reports a fault at this token, and keeps the rest of its line as a comment. */
static void
abandon_line (Movetext *self, const char *cause)
{
  const char *at = self->lexer->token.text.start;
  const char *start = self->number.end == self->lexer->previous_end ? self->number.start : at;
  DamierClues clues = { 0 };

  damier_source_fault (self->source, at, "%s", cause);
  skip_line (self, damier_tree_get_depth (&self->tree), &clues);
  check_kind (self, &clues, at);
  if (!self->source->is_refused)
    add_words (self, " ", (DamierSpan){ start, self->lexer->previous_end });
}

static char *
describe_bad_move (const DamierToken *token)
{
  g_autofree char *quote = damier_span_excerpt (token->text, DAMIER_QUOTE_LENGTH);

  return g_strdup_printf (_ ("“%s” cannot be read as a move"), quote);
}

static gboolean
check_room (Movetext *self, const DamierNode *parent)
{
  const char *at = self->lexer->token.text.start;

  if (parent->ply >= DAMIER_MAX_PLIES)
    damier_source_refuse (self->source, at, _ ("This game is too long: the limit is %d plies"),
                          DAMIER_MAX_PLIES);
  else if (self->tree.n_nodes >= DAMIER_PDN_MAX_NODES)
    damier_source_refuse (self->source, at,
                          _ ("This game has too many moves in its variations: the limit is %d"),
                          DAMIER_PDN_MAX_NODES);
  return !self->source->is_refused;
}

/* From here on, a function that reads a token returns NULL, or the cause of a fault. */
static char *
read_prose (Movetext *self)
{
  DamierClues clues = { 0 };

  damier_clues_add_token (&clues, &self->lexer->token);
  if (clues.has_algebraic && self->number.end == self->lexer->previous_end)
    return describe_bad_move (&self->lexer->token);
  if (!is_in_prose (self))
    notice_prose (self);
  keep_prose (self);
  return NULL;
}

static char *
read_move (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;
  const DamierRules *rules = damier_game_get_rules (self->tree.game);
  const DamierNode *parent = damier_tree_get_parent (&self->tree);
  DamierMove move;

  self->moves++;
  if (!check_room (self, parent) ||
      (damier_token_fits (token, rules) && damier_tree_play (&self->tree, &token->move)))
    return NULL;
  if (token->move.length == 0 && is_in_prose (self))
    return read_prose (self);

  char *cause = damier_routes_resolve (self->lexer, rules, &parent->position, &move);
  if (cause == NULL)
    damier_tree_play (&self->tree, &move);
  return cause;
}

static char *
read_number (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  if (token->flaw == DAMIER_FLAW_BARE || is_in_prose (self))
    {
      const char *start = token->text.start;

      /* "1) 11-15" */
      if (damier_tree_get_depth (&self->tree) == 0 && damier_span_take (&self->lexer->rest, ")"))
        self->lexer->token.text = (DamierSpan){ start, self->lexer->rest.start };
      if (damier_lexer_peek (self->lexer).kind != DAMIER_TOKEN_MOVE)
        return read_prose (self);
    }
  self->number = token->text;
  return NULL;
}

/* With no move before it, a variation is an alternative to nothing. */
static void
keep_variation_as_words (Movetext *self)
{
  const char *start = self->lexer->token.text.start;
  DamierClues clues = { 0 };

  damier_lexer_advance (self->lexer);
  skip_line (self, damier_tree_get_depth (&self->tree) + 1, &clues);
  if (self->lexer->token.kind != DAMIER_TOKEN_CLOSE)
    damier_source_fault (self->source, start, _ ("This variation is never closed"));
  else
    damier_lexer_advance (self->lexer);
  if (!self->source->is_refused)
    add_words (self, " ", (DamierSpan){ start, self->lexer->previous_end });
}

static char *
read_mark (Movetext *self, DamierNote note, const char *separator, DamierSpan text)
{
  if (note == DAMIER_NOTE_MARK && (!damier_tree_line_has_move (&self->tree) || is_in_prose (self)))
    return read_prose (self);
  damier_notes_add (&self->tree.line.notes, note, separator, text);
  return NULL;
}

static char *
read_token (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  switch (token->kind)
    {
    case DAMIER_TOKEN_MOVE:
      return read_move (self);
    case DAMIER_TOKEN_NUMBER:
      return read_number (self);
    case DAMIER_TOKEN_BAD_MOVE:
      return describe_bad_move (token);
    case DAMIER_TOKEN_SETUP:
      return g_strdup (_ ("Damier cannot follow a new set-up in the middle of a game"));
    case DAMIER_TOKEN_MARK:
      return read_mark (self, DAMIER_NOTE_MARK, "", token->value);
    case DAMIER_TOKEN_GLYPH:
      return read_mark (self, DAMIER_NOTE_GLYPHS, " ", token->text);
    case DAMIER_TOKEN_RESULT:
      if (*token->text.start == '*' && self->lexer->previous_end == token->text.start)
        return read_mark (self, DAMIER_NOTE_GLYPHS, " ", damier_span_of ("$7"));
      keep_prose (self);
      return NULL;
    case DAMIER_TOKEN_COMMENT:
      read_comment (self);
      return NULL;
    case DAMIER_TOKEN_OPEN:
      check_nesting (self, damier_tree_get_depth (&self->tree) + 1);
      damier_tree_open (&self->tree, token->text.start);
      return NULL;
    case DAMIER_TOKEN_CLOSE:
      if (damier_tree_get_depth (&self->tree) == 0)
        return g_strdup (_ ("This parenthesis closes no variation"));
      damier_tree_close (&self->tree);
      return NULL;
    default:
      return read_prose (self);
    }
}

static void
read_moves (Movetext *self)
{
  DamierLexer *lexer = self->lexer;
  DamierTree *tree = &self->tree;

  while (!damier_boundary_is_end (lexer, damier_tree_get_depth (tree), self->moves) &&
         !self->source->is_refused)
    {
      if (lexer->token.kind == DAMIER_TOKEN_OPEN && !damier_tree_line_has_move (tree))
        {
          keep_variation_as_words (self);
          continue;
        }

      g_autofree char *cause = read_token (self);
      if (cause != NULL)
        abandon_line (self, cause);
      else
        damier_lexer_advance (lexer);
    }

  if (damier_tree_get_depth (tree) > 0)
    damier_source_fault (self->source, tree->line.start, _ ("This variation is never closed"));
  while (damier_tree_get_depth (tree) > 0)
    damier_tree_close (tree);
}

/* A token of a title, or of a remark after the result. */
static void
read_margin (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  if (self->source->is_refused)
    return;
  if (token->kind == DAMIER_TOKEN_MOVE && token->move.length > 0)
    notice_prose (self);
  if (token->kind == DAMIER_TOKEN_COMMENT)
    read_comment (self);
  else if (token->kind != DAMIER_TOKEN_RESULT || is_in_prose (self))
    keep_prose (self);
}

static void
read_title (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  for (; token->text.start < self->header->end; damier_lexer_advance (self->lexer))
    if (token->text.start < self->header->start ||
        (token->kind != DAMIER_TOKEN_TAG && token->kind != DAMIER_TOKEN_SETUP))
      read_margin (self);
}

/* What follows an empty line is the next game's title, if there is a next game. */
static void
read_remarks (Movetext *self)
{
  DamierLexer next = *self->lexer;
  gboolean is_last = !damier_boundary_find_start (&next);

  for (; self->lexer->token.text.start < next.token.text.start; damier_lexer_advance (self->lexer))
    {
      if (!is_last && damier_lexer_follows_empty_line (self->lexer))
        return;
      read_margin (self);
    }
}

static DamierScore
read_terminator (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;
  DamierScore score = self->header->score;

  if (token->kind != DAMIER_TOKEN_RESULT)
    return score;
  if (score == DAMIER_SCORE_NONE)
    score = token->score;
  else if (token->score != DAMIER_SCORE_NONE && token->score != score)
    damier_source_notice (self->source, token->text.start,
                          _ ("This result differs from the Result tag, which is the one kept"));
  damier_lexer_advance (self->lexer);
  return score;
}

static void
record_result (DamierGame *game, DamierScore score)
{
  DamierResult result = damier_result_from_score (score, damier_game_get_rules (game));

  if (result == DAMIER_RESULT_NONE)
    return;
  if (damier_game_get_final_outcome (game).result != result)
    damier_game_declare (game, damier_game_find_ending (game),
                         (DamierOutcome){ result, DAMIER_END_RECORDED });
  damier_game_set_keeps_main_line (game, TRUE);
}

/* A Result tag that says something else, such as "4-6", gives way to a result that is known. */
static void
keep_odd_result (DamierGame *game)
{
  const char *odd = damier_game_get_tag (game, "Result");

  if (odd == NULL || damier_game_get_final_outcome (game).result == DAMIER_RESULT_NONE)
    return;
  damier_game_set_tag (game, "ResultAsGiven", odd);
  damier_game_set_tag (game, "Result", NULL);
}

void
damier_movetext_read (DamierSource *source, const DamierHeader *header)
{
  DamierGame *game = source->record->game;
  Movetext self = { .source = source, .lexer = &source->lexer, .header = header };
  DamierClues clues = { 0 };

  if (game != NULL)
    damier_tree_init (&self.tree, game);
  read_title (&self);
  if (game != NULL)
    read_moves (&self);
  skip_line (&self, 0, &clues);
  if (game != NULL && self.moves == 0 && !is_set_up (&self))
    check_kind (&self, &clues, header->start);

  DamierScore score = read_terminator (&self);
  read_remarks (&self);
  if (game != NULL)
    {
      damier_tree_finish (&self.tree);
      record_result (game, score);
      keep_odd_result (game);
    }
}
