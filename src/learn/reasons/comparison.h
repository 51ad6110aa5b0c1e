/* A move's line beside a better one, for the files that look for what was wrong with it. */

#pragma once

#include "learn/reasons/faults.h"
#include "learn/reasons/replay.h"

typedef struct
{
  const DamierFault *fault;
  const DamierRules *rules;
  const DamierPosition *start;
  DamierSide player; /* at fault */
  DamierSide opponent;
  DamierReplay played;
  DamierReplay better;
} DamierComparison;

/* FALSE when it finds nothing; `why` then means nothing. */
typedef gboolean (*DamierFaultFinder) (const DamierComparison *self, DamierExplanation *why);

/* These two give a claim just read from the line played, or from the better one, its stance. */
static inline gboolean
damier_comparison_blame (const DamierComparison *self, DamierExplanation *why)
{
  why->stance = DAMIER_STANCE_FAULT;
  why->other = self->better.line;
  return TRUE;
}

static inline gboolean
damier_comparison_regret (const DamierComparison *self, DamierExplanation *why)
{
  why->stance = DAMIER_STANCE_MISSED;
  why->other = self->played.line;
  for (guint i = 0; i < why->line.moves[0].length; i++)
    why->squares |= damier_bit (why->line.moves[0].squares[i]);
  return TRUE;
}

/* Each list ends with NULL, and has first what is easiest to see on the board. */
extern const DamierFaultFinder damier_faults_in_a_fight[];
extern const DamierFaultFinder damier_faults_in_a_race[];

/* A forced win that is allowed or missed, however far off. */
gboolean damier_comparison_find_win (const DamierComparison *self, DamierExplanation *why);
