/* Draws a match's hint, and what its coach points at, on a board that the review draws on too. */

#pragma once

#include "board/board.h"
#include "play/match.h"

/* What it has put there, and so may take away. Start with a zeroed one. */
typedef struct
{
  gboolean has_arrows[DAMIER_N_ARROW_KINDS];
  DamierSquares marked;
  DamierSquares named;
} DamierAdviceMarks;

void damier_advice_marks_show (DamierAdviceMarks *self, DamierBoard *board, DamierMatch *match);
