/* Puts each of the three steps of a hint into words and marks. */

#pragma once

#include "learn/verdict.h"

DamierHint *
damier_hint_new_for_move (const DamierTask *task, DamierHintStep step, const DamierMove *move);

/* For a task that asks for squares, of which `left` are still to be found. */
DamierHint *
damier_hint_new_for_squares (const DamierTask *task, DamierHintStep step, DamierSquares left);
