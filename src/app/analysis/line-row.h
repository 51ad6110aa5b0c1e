/* One of the engine's lines, in a list: its first move, what follows, and what it is worth.
 * Its button activates the action "analysis.show-line" with the row's index. */

#pragma once

#include <gtk/gtk.h>

#include "play/analysis.h"

#define DAMIER_TYPE_LINE_ROW (damier_line_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierLineRow, damier_line_row, DAMIER, LINE_ROW, GtkListBoxRow)

void damier_line_row_show (DamierLineRow *self, const DamierAnalysis *analysis, guint index);

/* It keeps its room, so that nothing below it jumps. */
void damier_line_row_clear (DamierLineRow *self);
