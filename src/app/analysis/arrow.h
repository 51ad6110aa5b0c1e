/* The one arrow that a panel keeps on a board which it does not own. */

#pragma once

#include "board/board.h"

typedef struct
{
  DamierArrowKind kind;
  DamierBoard *board; /* weak; may be NULL */
  gboolean is_shown;
} DamierPanelArrow;

/* Takes the arrow off the last board. Clear the weak pointer before the struct goes away. */
void damier_panel_arrow_set_board (DamierPanelArrow *self, DamierBoard *board);

/* NULL removes it. */
void damier_panel_arrow_show (DamierPanelArrow *self, const DamierMove *move);
