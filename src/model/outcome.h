/* How a game ended, and why. */

#pragma once

#include "rules/position.h"

typedef enum
{
  DAMIER_RESULT_NONE,
  DAMIER_RESULT_BLACK_WINS,
  DAMIER_RESULT_WHITE_WINS,
  DAMIER_RESULT_DRAW,
} DamierResult;

typedef enum
{
  DAMIER_END_NONE,
  /* By the rules: */
  DAMIER_END_NO_PIECES,
  DAMIER_END_BLOCKED,
  DAMIER_END_ALL_HOME,
  DAMIER_END_REPETITION,
  DAMIER_END_FORTY_MOVES,
  DAMIER_END_TWENTY_FIVE_MOVES,
  DAMIER_END_LONE_KING,
  DAMIER_END_STALLED_RACE,
  /* Declared: */
  DAMIER_END_RESIGNATION,
  DAMIER_END_AGREEMENT,
  DAMIER_END_TIME,
  DAMIER_END_RECORDED, /* a file gives the result, and no reason */
} DamierEnd;

typedef struct
{
  DamierResult result;
  DamierEnd end;
  const char *sentence; /* untranslated; a game's judge words the ends that come by its rules */
} DamierOutcome;

static inline DamierResult
damier_win_for (DamierSide side)
{
  return side == DAMIER_BLACK ? DAMIER_RESULT_BLACK_WINS : DAMIER_RESULT_WHITE_WINS;
}

/* A translated sentence: "Black wins: White cannot move". NULL while the game goes on. */
const char *damier_outcome_describe (DamierOutcome outcome);
