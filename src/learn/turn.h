/* One turn of a task: the learner's move is judged, then answered or punished. It changes nothing,
 * so it can be worked out in a thread. */

#pragma once

#include "learn/referee.h"
#include "learn/verdict.h"

/* For a legal move. The verdict has no stars yet, and no text unless it is a miss, the
 * answer to a retry, or from a book. */
DamierVerdict *damier_turn_play (DamierReferee *referee,
                                 const DamierSituation *situation,
                                 const DamierMove *move,
                                 GCancellable *cancellable);

/* The move that a hint shows: the quickest way to the goal, or the forbidden move asked for. */
DamierMove damier_turn_suggest (DamierReferee *referee,
                                const DamierSituation *situation,
                                GCancellable *cancellable);
