/* Decides which moves keep a task's goal within reach, and which is best for either side. It asks
 * the solver or the move scorer, as the goal requires. Any thread may call it; after cancelling,
 * its answers mean nothing. */

#pragma once

#include "engine/tables.h"
#include "learn/situation.h"

typedef struct _DamierReferee DamierReferee;

DamierReferee *damier_referee_new (const DamierTask *task, DamierTables *tables);
void damier_referee_free (DamierReferee *self);

/* `after` follows from `before` by a move of the learner's. */
gboolean damier_referee_accepts (DamierReferee *self,
                                 const DamierSituation *before,
                                 const DamierSituation *after,
                                 GCancellable *cancellable);

/* 1, 0 or -1 for the learner. FALSE when no table knows. */
gboolean damier_referee_find_result (DamierReferee *self,
                                     const DamierSituation *situation,
                                     int *result,
                                     GCancellable *cancellable);

/* The book's move, or else the learner's quickest way, or the opponent's most stubborn defence.
 * FALSE with no move. */
gboolean damier_referee_choose (DamierReferee *self,
                                const DamierSituation *situation,
                                DamierNetMove *move,
                                GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierReferee, damier_referee_free)
