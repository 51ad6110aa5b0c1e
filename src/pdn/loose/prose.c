#include "pdn/loose/prose.h"

#include "pdn/loose/phrase.h"
#include "pdn/loose/results.h"
#include "pdn/loose/trial.h"

/* Of moves in a row that a word alone, such as "or", can turn into prose. */
#define MAX_HEDGED 2
/* And that a whole sentence can: "Better was 4-8 17-13 15-18." */
#define MAX_SUPPOSED 6
/* In bytes, of that sentence before its moves. */
#define MAX_SENTENCE 200

static const char months[] =
    " january february march april may june july august september october november december jan "
    "feb mar apr jun jul aug sep sept oct nov dec janvier fevrier mars avril mai juin juillet aout "
    "septembre octobre novembre decembre ";
static const char units[] = " am pm h hours heures years ans points games parties ";
static const char counted[] = " page pages p pp ages aged score leads led mene menent round rounds "
                              "room rooms salle salles table tables ";
static const char hedges_before[] = " or if than not try of ou si que pas essayer essayez de ";
static const char hedges_after[] =
    " is was would or instead looks seems est etait serait aurait ou semble ";
static const char moods[] =
    " should could would might threatening threatens aurait auraient devait "
    "devaient fallait valait menace menacent menacant ";
static const char praises[] = " better best stronger safer meilleur mieux preferable ";

static gboolean
next_word_is (const DamierLexer *lexer, const char *list)
{
  return damier_lexer_precedes_word (lexer) && damier_span_starts_with_word (lexer->rest, list);
}

static gboolean
ends_in (DamierSpan word, const char *characters)
{
  return damier_span_length (word) > 0 && strchr (characters, word.end[-1]) != NULL;
}

/* "9-14 August", "pages 9-14". */
static gboolean
is_range (const DamierLexer *lexer, DamierSpan before)
{
  return next_word_is (lexer, months) || next_word_is (lexer, units) ||
         (!ends_in (before, ".:,") && (damier_span_starts_with_word (before, months) ||
                                       damier_span_starts_with_word (before, counted)));
}

/* The last sentence of `words`, which a move ends. */
static DamierSpan
find_sentence (DamierSpan words)
{
  const char *start = words.end;

  while (start > words.start && strchr (".!?\n})", start[-1]) == NULL)
    if (words.end - --start > MAX_SENTENCE)
      return damier_span_of ("");
  return (DamierSpan){ start, words.end };
}

/* Whether it tells of play that did not happen: "Black should play", "White resigns, as". */
static gboolean
supposes (DamierSpan sentence)
{
  DamierSpan rest = sentence;
  DamierWord previous = { 0 };

  for (DamierWord word; damier_word_take (&word, &rest); previous = word)
    if (damier_word_is (&word, moods) ||
        (damier_word_is (&previous, praises) && damier_word_is (&word, " is was est etait ")))
      return TRUE;
  return damier_word_is (&previous, " as since car ") &&
         damier_verdict_after_moves (sentence, NULL).result != DAMIER_RESULT_NONE;
}

/* Moves to the last of the moves that follow one another in a sentence, and counts them. */
static guint
find_last_of_run (DamierLexer *lexer)
{
  for (guint length = 1;; length++)
    {
      DamierLexer next = *lexer;

      damier_lexer_advance (&next);
      if (next.token.kind != DAMIER_TOKEN_MOVE ||
          damier_span_find ((DamierSpan){ next.previous_end, next.token.text.start }, ".;\n") <
              next.token.text.start)
        return length;
      *lexer = next;
    }
}

/* The two readings of some moves in a row. */
typedef struct
{
  guint length;
  DamierTrial played;
  DamierTrial left_out;
  gboolean is_hedged;
  gboolean is_amid_words;
  gboolean is_supposed;
} Readings;

static gboolean
is_mentioned (const Readings *self, gboolean is_apart)
{
  gboolean goes_on_without = self->left_out.legal > 0;

  if (self->is_supposed && self->played.legal <= self->length)
    return TRUE;
  if (self->played.legal == 0)
    return goes_on_without || self->is_hedged || self->is_amid_words || is_apart;
  if (goes_on_without && self->left_out.legal >= self->played.legal)
    return TRUE;
  if (goes_on_without && !self->left_out.is_stuck)
    return self->played.is_stuck || self->is_hedged;
  if (self->played.legal > self->length)
    return FALSE;
  if (self->played.legal < self->length && (self->is_hedged || self->is_amid_words))
    return TRUE;
  return (self->is_hedged && self->length <= MAX_HEDGED) ||
         (is_apart && (self->length == 1 || self->is_amid_words));
}

/* "8-11 instead of 9-14 22-17", where only 9-14 was not played. */
static gboolean
goes_on_after_rival (const DamierLexer *lexer,
                     DamierSpan before,
                     const DamierRules *rules,
                     const DamierPosition *position)
{
  DamierLexer next = *lexer;

  damier_lexer_advance (&next);
  if (!damier_span_starts_with_word (before, " of than de que ") ||
      next.token.kind != DAMIER_TOKEN_MOVE)
    return FALSE;

  DamierTrial trial = damier_trial_run (next, rules, position);
  return trial.legal > 0 && !trial.is_stuck;
}

DamierMention
damier_prose_weigh_move (const DamierLexer *lexer,
                         DamierSpan before,
                         const char *last_move_end,
                         gboolean is_apart,
                         const DamierRules *rules,
                         const DamierPosition *position)
{
  gboolean follows_word = damier_span_length (before) > 0;
  DamierLexer last = damier_lexer_narrow (lexer);
  DamierPosition after = *position;

  if (!follows_word && !damier_lexer_follows_empty_line (lexer) &&
      !next_word_is (lexer, " would aurait serait ") &&
      damier_trial_play (&lexer->token, rules, &after))
    return (DamierMention){ 0 };

  Readings readings = { .length = find_last_of_run (&last) };
  readings.played = damier_trial_run (*lexer, rules, position);
  readings.is_amid_words = follows_word && damier_lexer_precedes_word (&last);
  readings.is_hedged =
      next_word_is (&last, hedges_after) ||
      (!ends_in (before, ".:") && damier_span_starts_with_word (before, hedges_before));
  if (is_range (lexer, before) && readings.played.legal <= 1)
    return (DamierMention){ 1 };
  if (!follows_word && !readings.is_hedged)
    return (DamierMention){ 0 };

  if (readings.played.legal == 0 && !readings.is_amid_words &&
      goes_on_after_rival (lexer, before, rules, position))
    return (DamierMention){ 1 };

  readings.is_supposed =
      follows_word && last_move_end != NULL && readings.length <= MAX_SUPPOSED &&
      (readings.length == 1 || readings.is_amid_words || damier_span_peek (last.rest) == '.') &&
      supposes (find_sentence ((DamierSpan){ last_move_end, before.end }));
  damier_lexer_advance (&last);
  readings.left_out = damier_trial_run (last, rules, position);
  if (is_mentioned (&readings, is_apart && !ends_in (before, ":")))
    return (DamierMention){ readings.length };
  return (DamierMention){
    .is_doubtful = (readings.left_out.legal > 0 && !readings.left_out.is_stuck) ||
                   (readings.played.legal == 1 && !ends_in (before, ":")),
  };
}

/* "3-0": no square has that number. */
static gboolean
is_match_score (const DamierToken *token)
{
  return token->kind == DAMIER_TOKEN_MOVE && token->text.end[-1] == '0' &&
         token->text.end[-2] == '-';
}

gboolean
damier_prose_is_aside (const DamierLexer *lexer,
                       const DamierRules *rules,
                       const DamierPosition *fork)
{
  DamierLexer first = damier_lexer_narrow (lexer);
  gboolean has_word = FALSE;

  damier_lexer_advance (&first);
  for (DamierLexer ahead = first; ahead.token.kind != DAMIER_TOKEN_CLOSE;
       damier_lexer_advance (&ahead))
    {
      if (damier_token_ends_moves (&ahead.token) || ahead.token.kind == DAMIER_TOKEN_OPEN)
        return FALSE;
      has_word |= ahead.token.kind == DAMIER_TOKEN_PROSE || is_match_score (&ahead.token);
    }
  if (!has_word)
    return FALSE;

  DamierTrial trial = damier_trial_run (first, rules, fork);
  return trial.is_stuck || trial.skipped > 0;
}

gboolean
damier_prose_mentions_score (const DamierLexer *lexer,
                             const DamierRules *rules,
                             const DamierPosition *position)
{
  DamierLexer next = *lexer;

  if (lexer->token.score == DAMIER_SCORE_NONE)
    return FALSE;
  damier_lexer_advance (&next);
  return damier_trial_run (next, rules, position).legal > damier_trial_run_anew (&next).legal;
}
