/* How a task points at squares: drawn on the board, and named for someone who listens to it. */

#pragma once

#include "board/board.h"
#include "learn/attempt.h"

/* Replaces every mark and arrow with the attempt's. */
void damier_task_marks_draw (DamierBoard *board, DamierAttempt *attempt);
void damier_task_marks_announce (DamierBoard *board, DamierAttempt *attempt);

/* Draws and announces a hint. */
void damier_task_marks_add_hint (DamierBoard *board, const DamierHint *hint);
