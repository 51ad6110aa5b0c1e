/* How a game ends, from a position with a given score, when both sides then play well. Each game
 * has a curve, which tools/odds fits to the outcomes of the engine's own games. */

#pragma once

#include "rules/rules.h"

/* For the player whose score it is. The three add up to 1. */
typedef struct
{
  double win;
  double draw;
  double loss;
} DamierOdds;

/* Both are scores. */
typedef struct
{
  double margin; /* the lead that wins one game in two */
  double scale;  /* what multiplies the odds of a win by e */
} DamierOddsCurve;

DamierOdds damier_odds_curve_read (const DamierOddsCurve *self, int score);

/* By the game's own curve. A proven score leaves no doubt. */
DamierOdds damier_odds_for_score (const DamierRules *rules, int score);

/* The share of the point to expect, a draw being half. */
static inline double
damier_odds_get_share (DamierOdds self)
{
  return self.win + self.draw / 2;
}
