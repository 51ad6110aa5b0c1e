#include "config.h"

#include "pdn/movetext.h"

#include <glib/gi18n.h>

#include "pdn/boundary.h"
#include "pdn/bounds.h"
#include "pdn/ending.h"
#include "pdn/kind.h"
#include "pdn/loose/breaks.h"
#include "pdn/loose/columns.h"
#include "pdn/loose/footnotes.h"
#include "pdn/loose/prose.h"
#include "pdn/loose/trial.h"
#include "pdn/routes.h"
#include "pdn/tree.h"

#define LEGAL_BY_CHANCE 3
/* In bytes, of a footnote's mark: "-B". */
#define MAX_MARK 2

typedef struct
{
  DamierSource *source;
  DamierLexer *lexer;
  const DamierHeader *header;
  DamierTree tree;
  guint moves;           /* met so far, legal or not */
  DamierSpan word;       /* the last word of prose */
  DamierSpan number;     /* the last move number */
  const char *gap_end;   /* `%` lines have been read up to there */
  GString *description;  /* those above the moves, or NULL */
  DamierEnding ending;

  /* For text that is not laid out as PDN is. */
  DamierBreaks breaks;
  DamierFootnotes footnotes;
  const char *next_game;      /* its first token, once it is met */
  gboolean is_abandoned;      /* the main line, after a fault */
  gboolean is_in_paragraph;   /* that began with words, below the moves */
  gboolean line_has_move;
  gboolean may_have_columns;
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
  return self->word.end == self->lexer->previous_end;
}

/* Words outside braces become a comment, with the spaces and the commas between them. */
static void
keep_prose (Movetext *self)
{
  DamierSpan word = self->lexer->token.text;

  if (is_in_prose (self) && memchr (self->word.end, '%', word.start - self->word.end) == NULL)
    add_words (self, "", (DamierSpan){ self->word.end, word.end });
  else
    add_words (self, " ", word);
  self->word = word;
}

static void
notice_words (Movetext *self, DamierSpan words)
{
  g_autofree char *quote = damier_span_excerpt (words, DAMIER_QUOTE_LENGTH);

  damier_source_notice (self->source, words.start, _ ("“%s” is kept as a comment"), quote);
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
keep_percent_line (Movetext *self, DamierSpan line)
{
  if (self->moves > 0)
    {
      line = damier_span_trim ((DamierSpan){ line.start + 1, line.end });
      if (damier_span_length (line) > 0)
        add_words (self, " ", line);
      return;
    }
  if (self->description == NULL)
    self->description = g_string_new (NULL);
  else
    g_string_append_c (self->description, '\n');
  g_string_append_len (self->description, line.start, line.end - line.start);
}

/* Keeps the `%` lines between the last token and `end`: above the moves as they are, and among
 * them as comments. */
static inline void
read_gap (Movetext *self, const char *end)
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

static const DamierPosition *
get_position (const Movetext *self)
{
  return &damier_tree_get_parent (&self->tree)->position;
}

static const DamierRules *
get_rules (const Movetext *self)
{
  return damier_game_get_rules (self->tree.game);
}

static gboolean
can_go_on (const Movetext *self)
{
  return !self->source->is_refused && !self->is_abandoned;
}

/* Whether the line that starts at this token is the next game's. */
static gboolean
starts_next_game (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;
  gboolean is_play = token->kind == DAMIER_TOKEN_MOVE || token->kind == DAMIER_TOKEN_NUMBER;
  DamierGameSoFar game = { .moves = self->moves,
                           .has_tags = self->header->has_tags,
                           .last_move_end = self->ending.after_moves.start };

  if (self->source->has_references || self->header->start == token->text.start ||
      (is_play && game.has_tags && !damier_lexer_follows_empty_line (self->lexer) &&
       !is_in_prose (self)) ||
      (self->footnotes != 0 && damier_footnotes_is_note (self->footnotes, self->lexer)))
    return FALSE;
  if (can_go_on (self))
    {
      game.rules = get_rules (self);
      game.position = get_position (self);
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
is_next_position (const Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  return token->kind == DAMIER_TOKEN_SETUP && token->flaw == DAMIER_FLAW_BARE &&
         !self->line_has_move &&
         (self->moves > 0 || !self->header->has_tags ||
          damier_lexer_follows_empty_line (self->lexer));
}

/* Whether the token is past the moves of the game, with `depth` variations open. */
static inline gboolean
is_end (Movetext *self, guint depth)
{
  const DamierLexer *lexer = self->lexer;
  gboolean starts_line = damier_lexer_follows_line_break (lexer);

  self->line_has_move = self->line_has_move && !starts_line;
  if (self->next_game == lexer->token.text.start)
    return TRUE;
  if (damier_boundary_is_end (lexer, depth, self->moves))
    return lexer->token.kind != DAMIER_TOKEN_RESULT || depth > 0 || starts_line ||
           !is_in_prose (self) || !can_go_on (self) ||
           !damier_prose_mentions_score (lexer, get_rules (self), get_position (self));
  if (depth > 0 || !(is_next_position (self) || (starts_line && starts_next_game (self))))
    return FALSE;
  self->next_game = lexer->token.text.start;
  return TRUE;
}

static void
count_move (Movetext *self, guint depth)
{
  self->moves++;
  self->line_has_move = TRUE;
  if (depth == 0)
    self->ending.after_moves.start = self->lexer->token.text.end;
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

  for (guint inner = 0; !is_end (self, depth + inner);
       damier_lexer_advance (self->lexer))
    {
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
  self->is_abandoned |= damier_tree_get_depth (&self->tree) == 0;
  /* The token that went wrong is this game's, even at the start of a line. */
  self->lexer->line_breaks = 0;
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
    notice_words (self, self->lexer->token.text);
  self->is_in_paragraph |= self->moves > 0 && damier_lexer_follows_empty_line (self->lexer);
  keep_prose (self);
  return NULL;
}

/* Whether the token stands in a sentence, and not merely after a footnote's letter. */
static gboolean
follows_word (const Movetext *self)
{
  DamierSpan word = self->word;

  if (!is_in_prose (self) || damier_lexer_follows_empty_line (self->lexer) ||
      (damier_lexer_follows_line_break (self->lexer) && !damier_lexer_precedes_word (self->lexer)))
    return FALSE;
  return word.start != self->ending.after_moves.start || damier_span_length (word) > MAX_MARK;
}

/* Keeps the move as words, with those that follow it, if its sentence only mentions it. */
static gboolean
read_mention (Movetext *self)
{
  gboolean is_after_word = follows_word (self);

  if (!is_after_word && !damier_lexer_precedes_word (self->lexer))
    return FALSE;

  DamierMention mention =
      damier_prose_weigh_move (self->lexer, is_after_word ? self->word : damier_span_of (""),
                               self->is_in_paragraph, get_rules (self), get_position (self));
  if (mention.is_doubtful)
    {
      g_autofree char *quote = damier_span_excerpt (self->lexer->token.text, DAMIER_QUOTE_LENGTH);

      damier_source_notice (self->source, self->lexer->token.text.start,
                            _ ("%s is read as a move, though it stands among words"), quote);
    }
  for (guint i = 0; i < mention.mentioned; i++)
    {
      if (i == 0)
        notice_words (self, self->lexer->token.text);
      else
        damier_lexer_advance (self->lexer);
      keep_prose (self);
    }
  return mention.mentioned > 0;
}

static char *
play_move (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;
  const DamierRules *rules = get_rules (self);
  const DamierNode *parent = damier_tree_get_parent (&self->tree);
  DamierMove move;

  if (!check_room (self, parent) ||
      (damier_token_fits (token, rules) && damier_tree_play (&self->tree, &token->move)))
    return NULL;
  if (token->move.length == 0 && is_in_prose (self))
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
is_plain (const Movetext *self)
{
  DamierSpan rest = self->lexer->rest;

  return !is_in_prose (self) && damier_span_length (rest) > 1 && g_ascii_isspace (rest.start[0]) &&
         g_ascii_isdigit (rest.start[1]);
}

static char *
read_move (Movetext *self)
{
  if (!is_plain (self))
    {
      if (self->lexer->token.move.length > 0 && read_mention (self))
        return NULL;
      self->footnotes |= damier_footnotes_find_mark (self->lexer);
    }

  char *cause = play_move (self);
  count_move (self, damier_tree_get_depth (&self->tree));
  self->is_in_paragraph = FALSE;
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
      if (follows_word (self) && (self->is_in_paragraph || damier_lexer_precedes_word (self->lexer)))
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

/* With no move before it, a variation is an alternative to nothing. */
static gboolean
read_aside (Movetext *self)
{
  const char *start = self->lexer->token.text.start;
  gboolean has_move = damier_tree_line_has_move (&self->tree);

  if (has_move && !damier_prose_is_aside (self->lexer, get_rules (self),
                                          &self->tree.line.node->parent->position))
    return FALSE;
  keep_variation_as_words (self);
  if (has_move)
    notice_words (self, (DamierSpan){ start, self->lexer->previous_end });
  return TRUE;
}

static gboolean
read_footnote (Movetext *self)
{
  if (self->footnotes == 0 || !damier_lexer_follows_line_break (self->lexer) ||
      !damier_footnotes_is_note (self->footnotes, self->lexer))
    return FALSE;

  DamierSpan note = damier_footnotes_take_note (self->lexer);
  notice_words (self, note);
  if (!self->source->is_refused)
    add_words (self, " ", note);
  return TRUE;
}

/* After a fault, it is kept as words. */
static void
read_cell (Movetext *self, DamierSpan cell)
{
  DamierLexer *lexer = self->lexer;
  DamierLetters letters = lexer->letters;

  damier_lexer_init (lexer, cell);
  damier_lexer_set_letters (lexer, letters);
  for (; lexer->token.kind != DAMIER_TOKEN_END && can_go_on (self); damier_lexer_advance (lexer))
    {
      read_gap (self, lexer->token.text.start);
      if (lexer->token.kind == DAMIER_TOKEN_RESULT && lexer->previous_end != lexer->token.text.start)
        {
          self->ending.terminator = lexer->token;
          continue;
        }

      g_autofree char *cause = read_token (self);
      if (cause != NULL)
        {
          damier_source_fault (self->source, lexer->token.text.start, "%s", cause);
          self->is_abandoned = TRUE;
          break;
        }
    }
  if (self->is_abandoned)
    add_words (self, " ", damier_span_trim ((DamierSpan){ lexer->token.text.start, cell.end }));
  else
    read_gap (self, cell.end);
}

static void
abandon_rest (Movetext *self)
{
  const char *start = self->lexer->token.text.start;
  DamierClues clues = { 0 };

  skip_line (self, 0, &clues);
  if (self->lexer->previous_end > start && !self->source->is_refused)
    add_words (self, " ", (DamierSpan){ start, self->lexer->previous_end });
}

static gboolean
read_columns (Movetext *self)
{
  const char *at = self->lexer->token.text.start;
  DamierTokenKind kind = self->lexer->token.kind;

  if (!self->may_have_columns || (kind != DAMIER_TOKEN_MOVE && kind != DAMIER_TOKEN_NUMBER))
    return FALSE;

  DamierColumns columns = damier_columns_find (self->lexer, get_rules (self), get_position (self));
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
  *self->lexer = columns.after;
  if (self->is_abandoned)
    abandon_rest (self);
  return TRUE;
}

static void
read_moves (Movetext *self)
{
  DamierLexer *lexer = self->lexer;
  DamierTree *tree = &self->tree;

  while (!is_end (self, damier_tree_get_depth (tree)) && !self->source->is_refused)
    {
      gboolean is_main = damier_tree_get_depth (tree) == 0;

      read_gap (self, lexer->token.text.start);
      if ((is_main && (read_footnote (self) || read_columns (self))) ||
          (lexer->token.kind == DAMIER_TOKEN_OPEN && read_aside (self)))
        continue;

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
    notice_words (self, self->lexer->token.text);
  if (token->kind == DAMIER_TOKEN_COMMENT)
    read_comment (self);
  else if (token->kind != DAMIER_TOKEN_RESULT || is_in_prose (self))
    keep_prose (self);
}

static void
read_title (Movetext *self)
{
  const DamierToken *token = &self->lexer->token;

  self->ending.title = (DamierSpan){ token->text.start, self->header->start };
  for (; token->text.start < self->header->end; damier_lexer_advance (self->lexer))
    {
      read_gap (self, token->text.start);
      if (token->text.start < self->header->start ||
          (token->kind != DAMIER_TOKEN_TAG && token->kind != DAMIER_TOKEN_SETUP))
        read_margin (self);
    }
}

/* A heading, or what follows an empty line, is the next game's title, if there is a next game. */
static void
read_remarks (Movetext *self)
{
  DamierLexer *lexer = self->lexer;
  const char *next = NULL;
  gboolean is_last = FALSE;

  while (lexer->token.kind != DAMIER_TOKEN_END)
    {
      if (self->footnotes != 0 && damier_lexer_follows_line_break (lexer) &&
          damier_footnotes_is_note (self->footnotes, lexer))
        {
          read_gap (self, lexer->token.text.start);
          read_footnote (self);
          continue;
        }
      if (next == NULL || next < lexer->token.text.start)
        {
          DamierLexer ahead = *lexer;

          is_last = !damier_boundary_find_start (&ahead);
          next = ahead.token.text.start;
        }
      if (next == lexer->token.text.start ||
          (!is_last && (damier_lexer_follows_empty_line (lexer) ||
                        (damier_lexer_follows_line_break (lexer) && damier_line_is_heading (lexer)))))
        return;
      read_gap (self, lexer->token.text.start);
      read_margin (self);
      damier_lexer_advance (lexer);
    }
}

/* `%` lines after an empty line are the next game's, if there is one. */
static const char *
find_end (const DamierLexer *lexer)
{
  DamierSpan gap = { lexer->previous_end, lexer->token.text.start };
  const char *line = g_strstr_len (gap.start, gap.end - gap.start, "\n\n%");

  return line != NULL && lexer->token.kind != DAMIER_TOKEN_END ? line + 2 : gap.end;
}

static void
read_ending (Movetext *self)
{
  DamierLexer *lexer = self->lexer;

  if (lexer->token.kind == DAMIER_TOKEN_RESULT)
    {
      read_gap (self, lexer->token.text.start);
      self->ending.terminator = lexer->token;
      damier_lexer_advance (lexer);
    }
  if (self->next_game != lexer->token.text.start)
    read_remarks (self);
  self->ending.after_moves.end = lexer->previous_end;
  self->source->end = find_end (lexer);
  read_gap (self, self->source->end);
}

void
damier_movetext_read (DamierSource *source, const DamierHeader *header)
{
  DamierGame *game = source->record->game;
  Movetext self = { .source = source,
                    .lexer = &source->lexer,
                    .header = header,
                    .may_have_columns = !source->has_references };
  DamierClues clues = { 0 };

  if (game != NULL)
    damier_tree_init (&self.tree, game);
  read_title (&self);
  damier_lexer_set_letters (self.lexer, header->letters);
  if (game != NULL)
    read_moves (&self);
  skip_line (&self, 0, &clues);
  if (game != NULL && self.moves == 0 && !is_set_up (&self))
    check_kind (&self, &clues, header->start);
  read_ending (&self);

  g_autoptr (GString) description = self.description;
  if (game == NULL)
    return;
  damier_tree_finish (&self.tree);
  if (description != NULL)
    damier_game_set_note (game, damier_game_get_root (game), DAMIER_NOTE_PREFACE, description->str);
  damier_ending_record (&self.ending, source, header);
}
