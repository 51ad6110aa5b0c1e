/* Scores the moves of a position that is too deep to search to its end: exactly where the endgame
 * tables know it, and by the engine elsewhere. One thread at a time. */

#pragma once

#include "engine/engine.h"

typedef struct _DamierMoveScorer DamierMoveScorer;

/* `tables` may be NULL. */
DamierMoveScorer *damier_move_scorer_new (const DamierRules *rules, DamierTables *tables);
void damier_move_scorer_free (DamierMoveScorer *self);

/* Whether, given tables, its scores are exact from that position on. */
gboolean damier_move_scorer_can_prove (const DamierRules *rules, const DamierPosition *position);

/* Fills `scores`, one for each of `moves`, for the player to move. After cancelling they mean
 * nothing. */
void damier_move_scorer_score (DamierMoveScorer *self,
                               const DamierPosition *position,
                               const DamierNetMoveList *moves,
                               int *scores,
                               GCancellable *cancellable);
