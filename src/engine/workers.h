/* The other threads of a search. Each searches the same question for itself, and its answer is
 * dropped: it helps by what it leaves in the transposition table, which all share. */

#pragma once

#include "engine/search.h"

typedef struct _DamierWorkers DamierWorkers;

/* Starts as many as the question of `lead` asks for, or as the system allows. NULL when it needs
 * none. */
DamierWorkers *damier_workers_start (DamierSearch *lead);

/* Waits for them to end, and frees them. */
void damier_workers_stop (DamierWorkers *self);
