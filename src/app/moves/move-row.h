/* One line of the move list. Signal "chosen" (DamierNode *): one of its moves was clicked. */

#pragma once

#include <gtk/gtk.h>

#include "play/score-sheet.h"

#define DAMIER_TYPE_MOVE_ROW (damier_move_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierMoveRow, damier_move_row, DAMIER, MOVE_ROW, GtkBox)

void damier_move_row_show (DamierMoveRow *self, DamierGame *game, const DamierSheetLine *line);
