#include "config.h"

#include "pdn/ending.h"

#include <glib/gi18n.h>

#include "pdn/loose/results.h"
#include "pdn/vocabulary.h"

typedef struct
{
  DamierSource *source;
  DamierResult result;
  const char *at; /* where the text gives it */
} Claim;

static void
add_verdict (Claim *self, DamierVerdict verdict)
{
  if (verdict.result == DAMIER_RESULT_NONE || verdict.result == self->result)
    return;

  g_autofree char *quote = damier_span_excerpt (verdict.text, DAMIER_QUOTE_LENGTH);
  if (self->result != DAMIER_RESULT_NONE)
    {
      damier_source_notice (
          self->source, verdict.text.start,
          _ ("“%s” differs from the result given elsewhere, which is the one kept"), quote);
      return;
    }
  self->result = verdict.result;
  self->at = verdict.text.start;
  damier_source_notice (self->source, self->at,
                        verdict.result == DAMIER_RESULT_DRAW ? _ ("“%s” is read as a draw")
                        : verdict.result == DAMIER_RESULT_BLACK_WINS
                            ? _ ("“%s” is read as a win for Black")
                            : _ ("“%s” is read as a win for White"),
                        quote);
}

static void
add_terminator (Claim *self, const DamierToken *token, const DamierRules *rules)
{
  DamierResult result = damier_result_from_score (token->score, rules);

  if (result == DAMIER_RESULT_NONE)
    return;
  if (self->result == DAMIER_RESULT_NONE)
    *self = (Claim){ self->source, result, token->text.start };
  else if (result != self->result)
    damier_source_notice (self->source, token->text.start,
                          _ ("This result differs from the Result tag, which is the one kept"));
}

/* Players do play on past a draw by the rules, or agree on another result; a win on the board
 * leaves no such room. In Damier's own files, the user chose the result. */
static void
let_board_decide (Claim *self, DamierGame *game)
{
  DamierOutcome judged = damier_game_get_main_line_end (game)->judged;

  if (self->result == DAMIER_RESULT_NONE || self->result == judged.result ||
      self->source->has_references ||
      (judged.end != DAMIER_END_NO_PIECES && judged.end != DAMIER_END_BLOCKED &&
       judged.end != DAMIER_END_ALL_HOME))
    return;
  self->result = judged.result;
  damier_source_notice (self->source, self->at,
                        judged.result == DAMIER_RESULT_BLACK_WINS
                            ? _ ("This result is not kept: on the board, Black has won")
                            : _ ("This result is not kept: on the board, White has won"));
}

static void
record_result (DamierGame *game, DamierResult result)
{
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

static gboolean
has_words_after_moves (const DamierEnding *self)
{
  DamierSpan words = self->after_moves;

  return words.start != NULL && words.start < words.end &&
         !(self->terminator.text.start == words.start + 1 &&
           self->terminator.text.end == words.end);
}

void
damier_ending_record (const DamierEnding *self, DamierSource *source, const DamierHeader *header)
{
  DamierGame *game = source->record->game;
  Claim claim = { source, header->result, header->start };

  add_terminator (&claim, &self->terminator, damier_game_get_rules (game));
  if (has_words_after_moves (self))
    add_verdict (&claim, damier_verdict_after_moves (self->after_moves, game));
  if (self->title.start < self->title.end)
    add_verdict (&claim, damier_verdict_in_title (self->title, game));
  let_board_decide (&claim, game);
  record_result (game, claim.result);
  keep_odd_result (game);
}
