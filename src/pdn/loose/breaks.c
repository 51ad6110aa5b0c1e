#include "pdn/loose/breaks.h"

#include "pdn/boundary.h"
#include "pdn/guess.h"
#include "pdn/loose/columns.h"
#include "pdn/loose/phrase.h"
#include "pdn/loose/results.h"
#include "pdn/loose/trial.h"

#define MAX_HEADING 120
/* How many legal moves show a new game: after an empty line, with nothing between, and above tags
 * that they could be the title of. */
#define MIN_APART 2
#define MIN_ADJOINING 3
#define MIN_ABOVE_TAGS 6

static gboolean
is_capitalised (const DamierWord *word)
{
  return damier_span_length (word->text) > 0 &&
         g_unichar_isupper (g_utf8_get_char (word->text.start));
}

static gboolean
is_dash (DamierSpan gap)
{
  return damier_span_is (gap, " - ") || damier_span_is (gap, " – ") || damier_span_is (gap, " — ");
}

/* "Ann - Bob", but not "Resigns - Black wins". */
static gboolean
pairs_names (const DamierWord *first, const DamierWord *second)
{
  DamierSide side;

  return is_dash (second->gap) && is_capitalised (first) && is_capitalised (second) &&
         damier_span_length (first->text) > 1 && !damier_word_get_side (second, &side) &&
         !damier_word_is (first, " result resultat ");
}

/* "Black: Ann", "Tournoi : Paris". */
static gboolean
is_field (const DamierWord *name, const DamierWord *value)
{
  DamierSide side;

  return damier_word_follows (value, ":") && is_capitalised (value) &&
         damier_span_length (value->text) > 1 &&
         !damier_word_is (value, " resigns resigned wins abandon abandonnent gagnent ") &&
         (damier_word_get_side (name, &side) ||
          damier_word_is (name, " event tournament players tournoi evenement joueurs "));
}

gboolean
damier_line_is_heading (const DamierLexer *lexer)
{
  DamierSpan line =
      damier_span_shorten ((DamierSpan){ lexer->token.text.start, lexer->rest.end }, MAX_HEADING);
  DamierWord previous = { 0 };
  gboolean is_named = FALSE;

  line.end = damier_span_find (line, "\n{");
  for (DamierWord word; damier_word_take (&word, &line); previous = word)
    {
      if ((is_named && damier_word_is_number (&word)) || pairs_names (&previous, &word) ||
          (previous.text.start == lexer->token.text.start && is_field (&previous, &word)) ||
          (damier_word_is (&previous, " v vs versus contre ") && is_capitalised (&word)))
        return TRUE;
      if (previous.text.start == NULL)
        is_named = damier_word_is (&word, " game partie problem probleme puzzle exercise exercice "
                                          "position diagram diagramme round ronde board no n ");
      else
        is_named = is_named && damier_word_is (&word, " no n number numero ");
    }
  return FALSE;
}

/* What the rest of a line holds. */
typedef struct
{
  guint moves;
  gboolean has_result;
  gboolean has_score;
  DamierSpan words; /* from the first to the last; empty if there is none */
  DamierToken next; /* the first token of the next line */
} Line;

static Line
read_line (const DamierLexer *start)
{
  DamierLexer lexer = damier_lexer_narrow (start);
  Line line = { 0 };

  do
    {
      line.moves += lexer.token.kind == DAMIER_TOKEN_MOVE;
      line.has_result |= lexer.token.kind == DAMIER_TOKEN_RESULT;
      line.has_score |=
          lexer.token.kind == DAMIER_TOKEN_RESULT && lexer.token.score != DAMIER_SCORE_NONE;
      if (lexer.token.kind == DAMIER_TOKEN_PROSE)
        line.words =
            (DamierSpan){ line.words.start != NULL ? line.words.start : lexer.token.text.start,
                          lexer.token.text.end };
      damier_lexer_advance (&lexer);
    }
  while (lexer.token.kind != DAMIER_TOKEN_END && !damier_lexer_follows_line_break (&lexer));
  if (lexer.token.kind == DAMIER_TOKEN_NUMBER && lexer.token.number == 1)
    damier_lexer_advance (&lexer);
  line.next = lexer.token;
  return line;
}

static gboolean
is_same_move (const DamierToken *a, const DamierToken *b)
{
  return a->kind == b->kind && damier_move_from (&a->move) == damier_move_from (&b->move) &&
         damier_move_to (&a->move) == damier_move_to (&b->move);
}

gboolean
damier_line_opens_play (const DamierLexer *lexer, DamierSpan before)
{
  if (lexer->previous_end[-1] == '(' ||
      damier_span_starts_with_word (before, " opening ballot ouverture debut "))
    return FALSE;

  guint legal = damier_trial_run_anew (lexer).legal;
  if (legal < MIN_APART)
    return FALSE;

  Line line = read_line (lexer);
  if (line.has_result)
    return TRUE;
  if (is_same_move (&line.next, &lexer->token) ||
      (line.next.kind == DAMIER_TOKEN_TAG && legal < MIN_ABOVE_TAGS) ||
      damier_span_starts_with_word (line.words, " is was would est etait serait opening "))
    return FALSE;
  return legal >= MIN_ADJOINING || line.words.start == NULL;
}

gboolean
damier_line_is_date (const DamierLexer *lexer)
{
  DamierLexer next = *lexer;

  damier_lexer_advance (&next);
  return damier_lexer_follows_line_break (&next) && damier_trial_run_anew (lexer).legal == 0 &&
         (next.token.kind == DAMIER_TOKEN_TAG || damier_trial_run_anew (&next).legal >= MIN_APART);
}

/* "Club final 1-0" names a game, where "Result: 1-0" and "White resigns 1-0" end one. */
static gboolean
is_scored_title (const DamierLexer *lexer)
{
  Line line = read_line (lexer);

  return lexer->token.kind == DAMIER_TOKEN_PROSE && line.has_score &&
         !damier_span_starts_with_word (line.words, " result resultat score resigns abandon ") &&
         damier_verdict_after_moves (line.words, NULL).result == DAMIER_RESULT_NONE;
}

static DamierTrial
try_going_on (const DamierLexer *lexer, const DamierGameSoFar *game)
{
  if (game->position == NULL)
    return (DamierTrial){ 0 };
  return damier_trial_run (*lexer, game->rules, game->position);
}

static guint
count_in_columns (const DamierLexer *lexer)
{
  const DamierRules *rules = damier_guess_rules (damier_rules_all ()[0], NULL, lexer, NULL);
  DamierLexer own = *lexer;

  damier_lexer_set_grid (&own, rules->grid);

  DamierColumns columns = damier_columns_find (&own, rules, &rules->start);
  g_autoptr (GArray) cells = columns.cells;
  return cells != NULL ? columns.legal : 0;
}

static gboolean
has_ended (const DamierLexer *next, const DamierGameSoFar *game)
{
  DamierSpan words = { game->last_move_end, next->token.text.start };

  return words.start != NULL &&
         damier_verdict_after_moves (words, NULL).result != DAMIER_RESULT_NONE;
}

static gboolean
is_numbered_one (const DamierLexer *lexer)
{
  return lexer->token.kind == DAMIER_TOKEN_NUMBER && lexer->token.number == 1 &&
         damier_span_peek (lexer->rest) != '.';
}

/* Whether the moves at `next` go on with the game, or start another. */
static DamierBreak
weigh_moves (const DamierLexer *next,
             const DamierGameSoFar *game,
             gboolean is_titled,
             gboolean is_apart)
{
  guint anew = damier_trial_run_anew (next).legal;

  if (game->moves == 0 || (anew == 0 && !is_titled))
    return DAMIER_BREAK_NONE;
  if (is_apart)
    anew = MAX (anew, count_in_columns (next));

  guint going_on = try_going_on (next, game).legal;
  if (anew >= going_on &&
      (is_titled || has_ended (next, game) || (is_numbered_one (next) && game->moves >= 2)))
    return DAMIER_BREAK_CLEAR;
  if (is_apart && anew >= MIN_APART && anew >= going_on)
    return anew > going_on ? DAMIER_BREAK_INFERRED : DAMIER_BREAK_DOUBTFUL;
  if (!game->has_tags && anew >= going_on && MIN (anew, read_line (next).moves) >= MIN_ADJOINING)
    return anew > going_on ? DAMIER_BREAK_INFERRED : DAMIER_BREAK_DOUBTFUL;
  return DAMIER_BREAK_NONE;
}

/* Whether this token, which is among words, is still part of the game. A move that `is_bare` stands
 * in no sentence, so it need only be legal. */
static gboolean
belongs_to_game (const DamierLexer *lexer, gboolean is_bare, const DamierGameSoFar *game)
{
  if (lexer->token.kind == DAMIER_TOKEN_RESULT)
    return lexer->token.score == DAMIER_SCORE_NONE;
  is_bare |= damier_lexer_follows_line_break (lexer) && !damier_lexer_precedes_word (lexer);
  return lexer->token.kind == DAMIER_TOKEN_MOVE &&
         try_going_on (lexer, game).legal >= (is_bare ? 1 : MIN_APART);
}

static void
look_ahead (DamierBreaks *self, const DamierLexer *from, const DamierGameSoFar *game)
{
  DamierStartSearch search = { 0 };
  DamierLexer *next = &self->next;
  gboolean is_numbered = FALSE;
  guint depth = 0;

  *self = (DamierBreaks){ .next = *from };
  for (; next->token.kind != DAMIER_TOKEN_END; damier_lexer_advance (next))
    {
      if (damier_lexer_follows_empty_line (next))
        self->last_paragraph = next->token.text.start;
      depth += next->token.kind == DAMIER_TOKEN_OPEN;
      depth -= next->token.kind == DAMIER_TOKEN_CLOSE && depth > 0;
      if (depth > 0 && !damier_token_ends_moves (&next->token))
        continue;
      self->is_open = damier_boundary_is_start (&search, next);
      if (self->is_open || belongs_to_game (next, is_numbered, game))
        return;
      is_numbered = next->token.kind == DAMIER_TOKEN_NUMBER;
    }
}

static gboolean
is_on_one_line (const char *start, const char *end)
{
  return end - start <= MAX_HEADING && memchr (start, '\n', end - start) == NULL;
}

DamierBreak
damier_breaks_check (DamierBreaks *self, const DamierLexer *lexer, const DamierGameSoFar *game)
{
  const char *start = lexer->token.text.start;
  gboolean is_apart = damier_lexer_follows_empty_line (lexer);

  if (self->next.token.text.start == NULL || self->next.token.text.start < start)
    look_ahead (self, lexer, game);
  if (!self->is_open)
    return DAMIER_BREAK_NONE;

  const DamierToken *next = &self->next.token;
  gboolean has_moves = next->kind == DAMIER_TOKEN_MOVE || next->kind == DAMIER_TOKEN_NUMBER;
  if (next->text.start == start)
    return has_moves ? weigh_moves (&self->next, game, FALSE, is_apart) : DAMIER_BREAK_NONE;

  /* A title is a heading, or the paragraph that leads into a game. Other words are remarks. */
  gboolean touches = self->last_paragraph == NULL || self->last_paragraph <= start;
  gboolean is_heading = (is_apart || touches) && (damier_line_is_heading (lexer) ||
                                                  (!game->has_tags && is_scored_title (lexer)));
  gboolean is_label = is_on_one_line (start, next->text.start);
  if (lexer->token.kind == DAMIER_TOKEN_RESULT || lexer->token.kind == DAMIER_TOKEN_COMMENT ||
      (lexer->token.kind == DAMIER_TOKEN_OPEN && !is_heading) ||
      !(is_heading || is_label || (is_apart && touches)))
    return DAMIER_BREAK_NONE;
  if (has_moves)
    return weigh_moves (&self->next, game, is_heading, TRUE);
  if (next->kind == DAMIER_TOKEN_SETUP && next->flaw != DAMIER_FLAW_BARE)
    return DAMIER_BREAK_NONE;
  return is_heading || game->moves > 0 || next->kind == DAMIER_TOKEN_SETUP ? DAMIER_BREAK_CLEAR
                                                                           : DAMIER_BREAK_NONE;
}
