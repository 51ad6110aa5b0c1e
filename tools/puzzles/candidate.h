/* Decides whether a position makes a puzzle that a quota asks for. Its goal and theme are proven by
 * exact search. The engine only judges taste: that the solution is also the move to play. */

#pragma once

#include "engine/engine.h"
#include "plan.h"
#include "survey.h"

typedef struct _Candidate Candidate;

/* The play that the engine expects. Its story up to each move is read when first needed. */
typedef struct
{
  const DamierRules *rules;
  const DamierPosition *position;
  const DamierMove *line;
  guint length;
  gboolean is_read[PLAN_MAX_MOVES + 1];
  DamierStory stories[PLAN_MAX_MOVES + 1];
} Preview;

/* Whether that play looks like such a puzzle. An exact search that fails is slow, and this spares
 * most of them. */
gboolean preview_fits (Preview *self, const Quota *quota);

/* `glance` scores every move of the position, and is borrowed. */
Candidate *candidate_new (const Plan *plan,
                          DamierEngine *engine,
                          const DamierQuestion *question,
                          const DamierAnswer *glance);
void candidate_free (Candidate *self);

/* Fills in `puzzle`, and returns its survey, which the candidate owns. NULL when there is no
 * puzzle. */
const Survey *candidate_try (Candidate *self, const Quota *quota, DamierPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Candidate, candidate_free)
