/* Scores the moves of a position that is too deep to search to its end: exactly where the endgame
 * tables know it, and by the engine elsewhere. One thread at a time. */

#pragma once

#include "engine/engine.h"

typedef struct _DamierExpert DamierExpert;

/* `tables` may be NULL. */
DamierExpert *damier_expert_new (const DamierRules *rules, DamierTables *tables);
void damier_expert_free (DamierExpert *self);

/* Whether, given tables, its scores are exact from that position on. */
gboolean damier_expert_can_prove (const DamierRules *rules, const DamierPosition *position);

/* Fills `scores`, one for each of `moves`, for the player to move. After cancelling they mean
 * nothing. */
void damier_expert_score (DamierExpert *self,
                          const DamierPosition *position,
                          const DamierNetMoveList *moves,
                          int *scores,
                          GCancellable *cancellable);
