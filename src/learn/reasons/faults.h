/* The plainest true thing to say against a move, read from its line and from a better one. It takes
 * a few milliseconds at most, and needs no engine. */

#pragma once

#include "learn/reasons/explanation.h"

/* Both lines start from `position`, and are the best play known. Neither should stop while a
 * capture is due, and they should be of about one length. */
typedef struct
{
  const DamierRules *rules;
  const DamierPosition *position;
  const DamierLine *played; /* of one move only when that ends the game */
  const DamierLine *better;
  gboolean is_lost; /* the move played loses by force */
  gboolean was_won; /* the better one wins by force */
} DamierFault;

/* The stance is DAMIER_STANCE_FAULT when the line played shows it, and otherwise
 * DAMIER_STANCE_MISSED. */
void damier_explain_fault (const DamierFault *fault, DamierExplanation *why);

/* With no better line to compare: the material that the opponent gains by force after the line's
 * first move. FALSE when there is none. */
gboolean damier_explain_loss (const DamierRules *rules,
                              const DamierPosition *position,
                              const DamierLine *line,
                              DamierExplanation *why);
