/* One of the engine's lines, in a list: its first move, what follows, and what it is worth. */

#pragma once

#include <gtk/gtk.h>

#include "engine/engine.h"

#define DAMIER_TYPE_LINE_ROW (damier_line_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierLineRow, damier_line_row, DAMIER, LINE_ROW, GtkListBoxRow)

/* `worth` is short: "Black 62%". */
void damier_line_row_show (DamierLineRow *self,
                           const DamierRules *rules,
                           const DamierPosition *start,
                           const DamierLine *line,
                           const char *worth);

/* It keeps its room, so that nothing below it jumps. */
void damier_line_row_clear (DamierLineRow *self);
