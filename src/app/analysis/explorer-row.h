/* One move in the explorer: how often it was played, and a bar of the results. */

#pragma once

#include <gtk/gtk.h>

#include "pdn/collection.h"

#define DAMIER_TYPE_EXPLORER_ROW (damier_explorer_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierExplorerRow, damier_explorer_row, DAMIER, EXPLORER_ROW, GtkListBoxRow)

GtkWidget *damier_explorer_row_new (const DamierRules *rules,
                                    const DamierPosition *position,
                                    const DamierCollectionMove *played);
const DamierMove *damier_explorer_row_get_move (DamierExplorerRow *self);
