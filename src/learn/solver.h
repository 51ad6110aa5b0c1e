/* Searches every line of a task, to say whether the learner can force its goal and how soon. */

#pragma once

#include <gio/gio.h>

#include "learn/situation.h"

#define DAMIER_OUT_OF_REACH G_MAXUINT

/* It remembers what it has seen, so it serves one task, and one thread at a time. */
typedef struct _DamierSolver DamierSolver;

DamierSolver *damier_solver_new (void);
void damier_solver_free (DamierSolver *self);

/* The fewest moves that the learner still needs against any defence, within the goal's limit, or
 * DAMIER_OUT_OF_REACH. After cancelling, the answer means nothing. */
guint damier_solver_measure (DamierSolver *self,
                             const DamierSituation *situation,
                             GCancellable *cancellable);

/* The same from the start of a task whose goal is judged by search. */
guint damier_task_find_par (const DamierTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierSolver, damier_solver_free)
