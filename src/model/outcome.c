#include "config.h"

#include "model/outcome.h"

#include <glib/gi18n.h>

/* The declared ends, by the reason, then the result. A gap falls back on the bare result. */
static const char *const sentences[][DAMIER_RESULT_DRAW + 1] = {
  [DAMIER_END_RESIGNATION] = { NULL, N_ ("Black wins: White resigned"),
                               N_ ("White wins: Black resigned") },
  [DAMIER_END_AGREEMENT] = { [DAMIER_RESULT_DRAW] = N_ ("Draw by agreement") },
  [DAMIER_END_TIME] = { NULL, N_ ("Black wins: White ran out of time"),
                        N_ ("White wins: Black ran out of time") },
  [DAMIER_END_RECORDED] = { NULL, N_ ("Black wins"), N_ ("White wins"), N_ ("Draw") },
};

const char *
damier_outcome_describe (DamierOutcome outcome)
{
  const char *sentence = outcome.sentence ?: sentences[outcome.end][outcome.result];

  if (outcome.result == DAMIER_RESULT_NONE)
    return NULL;
  return _ (sentence != NULL ? sentence : sentences[DAMIER_END_RECORDED][outcome.result]);
}
