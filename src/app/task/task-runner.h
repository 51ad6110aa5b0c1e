/* Ties a board to an attempt: it hands over what the learner does, and plays out what follows.
 *
 * Signals
 *   state-changed ()
 *   judged (const DamierVerdict *, gboolean was_refused)
 *   hinted (const DamierHint *)
 *   shown ()    the attempt's position has been put on the board afresh */

#pragma once

#include "board/board.h"
#include "learn/attempt.h"

typedef enum
{
  DAMIER_TASK_PLAYING,
  DAMIER_TASK_THINKING, /* about a move or a hint, in a thread */
  DAMIER_TASK_MISSED,   /* the board shows where a mistake led */
  DAMIER_TASK_SOLVED,
} DamierTaskState;

#define DAMIER_TYPE_TASK_RUNNER (damier_task_runner_get_type ())
G_DECLARE_FINAL_TYPE (DamierTaskRunner, damier_task_runner, DAMIER, TASK_RUNNER, GObject)

DamierTaskRunner *damier_task_runner_new (DamierBoard *board);

/* NULL stops any search. */
void damier_task_runner_set_attempt (DamierTaskRunner *self, DamierAttempt *attempt);
DamierAttempt *damier_task_runner_get_attempt (DamierTaskRunner *self);
DamierTaskState damier_task_runner_get_state (DamierTaskRunner *self);

void damier_task_runner_hint (DamierTaskRunner *self);
void damier_task_runner_show_me (DamierTaskRunner *self);

/* Takes back a half-entered move, a mistake, or the last move. FALSE when there was none. */
gboolean damier_task_runner_go_back (DamierTaskRunner *self);

/* Makes the board ready for input now, without waiting for an animation to end. */
void damier_task_runner_hurry (DamierTaskRunner *self);
