#include "config.h"

#include "pdn/movetext.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/loose/fields.h"
#include "pdn/loose/reader.h"
#include "pdn/loose/trial.h"
#include "pdn/margins.h"
#include "pdn/routes.h"

#define LEGAL_BY_CHANCE 3

void
damier_movetext_add_words (DamierMovetext *self, const char *separator, DamierSpan words)
{
  damier_notes_add (&self->tree.line.notes, damier_tree_get_word_note (&self->tree), separator,
                    words);
}

void
damier_movetext_keep_prose (DamierMovetext *self)
{
  DamierSpan word = self->lexer->token.text;

  if (damier_movetext_is_in_prose (self) &&
      memchr (self->word.end, '%', word.start - self->word.end) == NULL)
    damier_movetext_add_words (self, "", (DamierSpan){ self->word.end, word.end });
  else
    damier_movetext_add_words (self, " ", word);
  self->word = word;
}

void
damier_movetext_notice_words (DamierMovetext *self, DamierSpan words)
{
  g_autofree char *quote = damier_span_excerpt (words, DAMIER_QUOTE_LENGTH);

  damier_source_notice (self->source, words.start, _ ("“%s” is kept as a comment"), quote);
}

void
damier_movetext_read_comment (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;

  self->source->record->runs_on |= token->flaw == DAMIER_FLAW_UNCLOSED;
  if (token->flaw == DAMIER_FLAW_UNCLOSED)
    damier_source_fault (self->source, token->text.start, _ ("This comment is never closed"));
  damier_notes_add_comment (&self->tree.line.notes, damier_tree_get_word_note (&self->tree),
                            token->value, self->source->has_references);
}

static void
count_move (DamierMovetext *self, guint depth)
{
  self->moves++;
  self->line_has_move = TRUE;
  if (depth == 0)
    self->ending.after_moves.start = self->lexer->token.text.end;
}

static void
check_nesting (DamierMovetext *self, guint depth)
{
  if (depth > DAMIER_PDN_MAX_NESTING && !self->source->is_refused)
    damier_source_refuse (self->source, self->lexer->token.text.start,
                          _ ("Variations are nested too deep: the limit is %d"),
                          DAMIER_PDN_MAX_NESTING);
}

void
damier_movetext_skip_line (DamierMovetext *self, guint depth, DamierClues *clues)
{
  const DamierToken *token = &self->lexer->token;
  gboolean *runs_on = &self->source->record->runs_on;
  guint inner = 0;

  for (; !damier_loose_is_end (self, depth + inner); damier_lexer_advance (self->lexer))
    {
      *runs_on |= token->flaw == DAMIER_FLAW_UNCLOSED;
      if (token->kind == DAMIER_TOKEN_CLOSE && inner == 0 && depth > 0)
        return;
      if (token->kind == DAMIER_TOKEN_CLOSE && inner > 0)
        inner--;
      else if (token->kind == DAMIER_TOKEN_OPEN)
        check_nesting (self, depth + ++inner);
      else if (token->kind == DAMIER_TOKEN_MOVE)
        count_move (self, depth + inner);
      damier_clues_add_token (clues, token);
    }
  *runs_on |= depth + inner > 0;
}

static gboolean
is_set_up (const DamierMovetext *self)
{
  const DamierNode *root = damier_game_get_root (self->tree.game);

  return !damier_position_equal (&root->position, &damier_game_get_rules (self->tree.game)->start);
}

/* After legal moves, a square off the board is a slip of the pen rather than another game. But a
 * few moves may be legal by chance, from a set-up or on a board that is numbered like this one. */
static void
check_kind (DamierMovetext *self, const DamierClues *clues, const char *at)
{
  guint by_chance = is_set_up (self) || clues->mirrored_steps > 0 ? LEGAL_BY_CHANCE : 0;

  if (!self->header->is_stated && damier_tree_get_depth (&self->tree) == 0 &&
      self->tree.n_nodes <= by_chance)
    damier_clues_check (clues, self->source, at);
}

/* Reports a fault at this token, and keeps the rest of its line as a comment. */
static void
abandon_line (DamierMovetext *self, const char *cause)
{
  const char *at = self->lexer->token.text.start;
  const char *start = self->number.end == self->lexer->previous_end ? self->number.start : at;
  DamierClues clues = { 0 };

  damier_source_fault (self->source, at, "%s", cause);
  self->is_abandoned |= damier_tree_get_depth (&self->tree) == 0;
  /* The token that went wrong is this game's, even at the start of a line. */
  self->lexer->line_breaks = 0;
  damier_movetext_skip_line (self, damier_tree_get_depth (&self->tree), &clues);
  check_kind (self, &clues, at);
  if (!self->source->is_refused)
    damier_movetext_add_words (self, " ", (DamierSpan){ start, self->lexer->previous_end });
}

static char *
describe_bad_move (const DamierToken *token)
{
  g_autofree char *quote = damier_span_excerpt (token->text, DAMIER_QUOTE_LENGTH);

  return g_strdup_printf (_ ("“%s” cannot be read as a move"), quote);
}

static gboolean
check_room (DamierMovetext *self, const DamierNode *parent)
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

/* The words that follow one another on this line, as far as a notice quotes. */
static DamierSpan
find_remark (DamierLexer lexer)
{
  const char *start = lexer.token.text.start;

  do
    damier_lexer_advance (&lexer);
  while (lexer.token.kind == DAMIER_TOKEN_PROSE && !damier_lexer_follows_line_break (&lexer) &&
         lexer.previous_end - start <= DAMIER_QUOTE_LENGTH);
  return (DamierSpan){ start, lexer.previous_end };
}

/* From here on, a function that reads a token returns NULL, or the cause of a fault. */
static char *
read_prose (DamierMovetext *self)
{
  DamierClues clues = { 0 };

  damier_clues_add_token (&clues, &self->lexer->token);
  if (clues.has_algebraic && self->number.end == self->lexer->previous_end)
    return describe_bad_move (&self->lexer->token);
  if (!damier_movetext_is_in_prose (self))
    damier_movetext_notice_words (self, find_remark (*self->lexer));
  self->is_in_paragraph |= self->moves > 0 && damier_lexer_follows_empty_line (self->lexer);
  damier_movetext_keep_prose (self);
  return NULL;
}

static char *
play_move (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;
  const DamierRules *rules = damier_movetext_get_rules (self);
  const DamierNode *parent = damier_tree_get_parent (&self->tree);
  DamierMove move;

  if (!check_room (self, parent) ||
      (damier_token_fits (token, rules) && damier_tree_play (&self->tree, &token->move)))
    return NULL;

  DamierPosition scratch = parent->position;
  if (rules->play_plainly != NULL && damier_token_fits (token, rules) &&
      rules->play_plainly (&scratch, &token->move, &move) && damier_tree_play (&self->tree, &move))
    return NULL;
  if (token->move.length == 0 && damier_movetext_is_in_prose (self))
    return read_prose (self);
  if (damier_trial_join_hops (self->lexer, rules, &parent->position) &&
      damier_tree_play (&self->tree, &token->move))
    return NULL;

  char *cause = damier_routes_resolve (self->lexer, rules, &parent->position, &move);
  if (cause == NULL)
    damier_tree_play (&self->tree, &move);
  return cause;
}

/* Whether no more than a space and a digit follow the move, as nearly always. */
static inline gboolean
is_plain (const DamierMovetext *self)
{
  DamierSpan rest = self->lexer->rest;

  return !damier_movetext_is_in_prose (self) && damier_span_length (rest) > 1 &&
         g_ascii_isspace (rest.start[0]) && g_ascii_isdigit (rest.start[1]);
}

static char *
read_move (DamierMovetext *self)
{
  if (!is_plain (self))
    {
      if (self->lexer->token.move.length > 0 && damier_loose_read_mention (self))
        return NULL;
      self->footnotes |= damier_footnotes_find_mark (self->lexer);
    }

  char *cause = play_move (self);
  count_move (self, damier_tree_get_depth (&self->tree));
  self->is_in_paragraph = FALSE;
  return cause;
}

static char *
read_number (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;

  if (token->flaw == DAMIER_FLAW_BARE || damier_movetext_is_in_prose (self))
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

void
damier_movetext_keep_variation (DamierMovetext *self)
{
  const char *start = self->lexer->token.text.start;
  DamierClues clues = { 0 };

  damier_lexer_advance (self->lexer);
  damier_movetext_skip_line (self, damier_tree_get_depth (&self->tree) + 1, &clues);
  if (self->lexer->token.kind != DAMIER_TOKEN_CLOSE)
    damier_source_fault (self->source, start, _ ("This variation is never closed"));
  else
    damier_lexer_advance (self->lexer);
  if (!self->source->is_refused)
    damier_movetext_add_words (self, " ", (DamierSpan){ start, self->lexer->previous_end });
}

static char *
read_mark (DamierMovetext *self, DamierNote note, const char *separator, DamierSpan text)
{
  if (note == DAMIER_NOTE_MARK &&
      (!damier_tree_line_has_move (&self->tree) || damier_movetext_is_in_prose (self)))
    return read_prose (self);
  damier_notes_add (&self->tree.line.notes, note, separator, text);
  return NULL;
}

char *
damier_movetext_read_token (DamierMovetext *self)
{
  const DamierToken *token = &self->lexer->token;

  switch (token->kind)
    {
    case DAMIER_TOKEN_MOVE:
      return read_move (self);
    case DAMIER_TOKEN_NUMBER:
      return read_number (self);
    case DAMIER_TOKEN_BAD_MOVE:
      if (damier_loose_follows_word (self) &&
          (self->is_in_paragraph || damier_lexer_precedes_word (self->lexer)))
        return read_prose (self);
      return describe_bad_move (token);
    case DAMIER_TOKEN_SETUP:
      if (token->flaw == DAMIER_FLAW_BARE)
        return read_prose (self);
      return g_strdup (_ ("Damier cannot follow a new set-up in the middle of a game"));
    case DAMIER_TOKEN_MARK:
      return read_mark (self, DAMIER_NOTE_MARK, "", token->value);
    case DAMIER_TOKEN_GLYPH:
      return read_mark (self, DAMIER_NOTE_GLYPHS, " ", token->text);
    case DAMIER_TOKEN_RESULT:
      if (*token->text.start == '*' && self->lexer->previous_end == token->text.start)
        return read_mark (self, DAMIER_NOTE_GLYPHS, " ", damier_span_of ("$7"));
      damier_movetext_keep_prose (self);
      return NULL;
    case DAMIER_TOKEN_COMMENT:
      damier_movetext_read_comment (self);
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

/* Reads on for as long as numbers and legal moves follow one another with nothing between, as in
 * nearly all of an archive. Returns whether there was one. */
static gboolean
read_plain_moves (DamierMovetext *self)
{
  DamierLexer *lexer = self->lexer;
  const DamierToken *token = &lexer->token;
  const DamierRules *rules = damier_movetext_get_rules (self);
  const char *start = token->text.start;
  guint depth = damier_tree_get_depth (&self->tree);

  for (; token->text.start == lexer->previous_end + 1 && is_plain (self) &&
         (self->header->has_tags || !damier_lexer_follows_line_break (lexer));
       damier_lexer_advance (lexer))
    if (token->kind == DAMIER_TOKEN_NUMBER && token->flaw == DAMIER_FLAW_NONE)
      self->number = token->text;
    else if (token->kind == DAMIER_TOKEN_MOVE && self->tree.n_nodes < DAMIER_PDN_MAX_NODES &&
             damier_token_fits (token, rules) && damier_tree_play (&self->tree, &token->move))
      count_move (self, depth);
    else
      break;
  return token->text.start != start;
}

static void
read_moves (DamierMovetext *self)
{
  DamierLexer *lexer = self->lexer;
  DamierTree *tree = &self->tree;

  while (!damier_loose_is_end (self, damier_tree_get_depth (tree)) && !self->source->is_refused)
    {
      gboolean is_main = damier_tree_get_depth (tree) == 0;

      if (!self->may_have_columns && !self->is_in_paragraph && read_plain_moves (self))
        continue;
      damier_margins_read_gap (self, lexer->token.text.start);
      if ((is_main && (damier_loose_read_footnote (self) || damier_loose_read_columns (self))) ||
          (lexer->token.kind == DAMIER_TOKEN_OPEN && damier_loose_read_aside (self)))
        continue;

      g_autofree char *cause = damier_movetext_read_token (self);
      if (cause != NULL)
        abandon_line (self, cause);
      else
        damier_lexer_advance (lexer);
    }

  self->source->record->runs_on |= damier_tree_get_depth (tree) > 0;
  if (damier_tree_get_depth (tree) > 0)
    damier_source_fault (self->source, tree->line.start, _ ("This variation is never closed"));
  while (damier_tree_get_depth (tree) > 0)
    damier_tree_close (tree);
}

void
damier_movetext_read (DamierSource *source, const DamierHeader *header)
{
  DamierGame *game = source->record->game;
  DamierMovetext self = { .source = source,
                          .lexer = &source->lexer,
                          .header = header,
                          .may_have_columns = !source->has_references };
  DamierClues clues = { 0 };

  if (game != NULL)
    damier_tree_init (&self.tree, game);
  damier_margins_read_title (&self);
  damier_lexer_set_letters (self.lexer, header->letters);
  if (game != NULL)
    read_moves (&self);
  damier_movetext_skip_line (&self, 0, &clues);
  if (game != NULL && self.moves == 0 && !is_set_up (&self))
    check_kind (&self, &clues, header->start);
  damier_margins_read_ending (&self);

  g_autoptr (GString) description = self.description;
  if (game == NULL)
    return;
  damier_tree_finish (&self.tree);
  if (description != NULL)
    damier_game_set_note (game, damier_game_get_root (game), DAMIER_NOTE_PREFACE, description->str);
  if (!source->has_references)
    damier_fields_read (self.ending.title, game);
  damier_ending_record (&self.ending, source, header);
}
