#include "config.h"

#include "model/outcome.h"

#include <glib/gi18n.h>

/* By the reason, then the result. A gap falls back on the bare result. */
static const char *const sentences[][DAMIER_RESULT_DRAW + 1] = {
  [DAMIER_END_NO_PIECES] = { NULL, N_ ("Black wins: White has no pieces left"),
                             N_ ("White wins: Black has no pieces left") },
  [DAMIER_END_BLOCKED] = { NULL, N_ ("Black wins: White cannot move"),
                           N_ ("White wins: Black cannot move") },
  [DAMIER_END_ALL_HOME] = { NULL, N_ ("Black wins: every piece is home"),
                            N_ ("White wins: every piece is home") },
  [DAMIER_END_REPETITION] = { [DAMIER_RESULT_DRAW] =
                                  N_ ("Draw: the same position for the third time") },
  [DAMIER_END_FORTY_MOVES] = { [DAMIER_RESULT_DRAW] =
                                   N_ ("Draw: 40 moves each with no capture and no man moved") },
  [DAMIER_END_STALLED_RACE] = { NULL,
                                N_ ("Black wins: the race stalled with a white man still at the "
                                    "start"),
                                N_ ("White wins: the race stalled with a black man still at the "
                                    "start"),
                                N_ ("Draw: the race has stalled") },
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
  const char *sentence = sentences[outcome.end][outcome.result];

  if (outcome.result == DAMIER_RESULT_NONE)
    return NULL;
  return _ (sentence != NULL ? sentence : sentences[DAMIER_END_RECORDED][outcome.result]);
}
