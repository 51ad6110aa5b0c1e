/* How a task points at squares: drawn on the board, and named for someone who listens to it. */

#pragma once

#include "board/board.h"
#include "board/picture.h"
#include "learn/attempt.h"

/* Replaces every mark and arrow with the attempt's. */
void damier_task_marks_draw (DamierBoard *board, DamierAttempt *attempt);
void damier_task_marks_announce (DamierBoard *board, DamierAttempt *attempt);

/* Makes the picture a thumbnail of the task as it starts. */
void damier_task_marks_fill_picture (DamierBoardPicture *picture, const DamierTask *task);

/* Draws and announces a hint on that attempt. */
void
damier_task_marks_add_hint (DamierBoard *board, DamierAttempt *attempt, const DamierHint *hint);
