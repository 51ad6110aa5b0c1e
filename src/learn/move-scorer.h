/* Scores the moves of a position that is too deep to search to its end: exactly where the endgame
 * tables know it, and by the engine elsewhere. It may wait for the tables that are made unasked.
 * One thread at a time. */

#pragma once

#include "engine/engine.h"

typedef struct _DamierMoveScorer DamierMoveScorer;

/* `tables` may be NULL. */
DamierMoveScorer *damier_move_scorer_new (const DamierRules *rules, DamierTables *tables);
void damier_move_scorer_free (DamierMoveScorer *self);

/* Whether, given tables, its scores are exact from that position on. */
gboolean damier_move_scorer_can_prove (const DamierRules *rules, const DamierPosition *position);

/* 1, 0 or -1 for the player to move. FALSE when no table knows. */
gboolean damier_move_scorer_find_result (DamierMoveScorer *self,
                                         const DamierPosition *position,
                                         int *result,
                                         GCancellable *cancellable);

/* Fills `scores`, one for each of `moves`, for the player to move. Where no table knows, it
 * searches so many `nodes`. After cancelling they mean nothing. */
void damier_move_scorer_score (DamierMoveScorer *self,
                               const DamierPosition *position,
                               const DamierNetMoveList *moves,
                               guint nodes,
                               int *scores,
                               GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierMoveScorer, damier_move_scorer_free)
