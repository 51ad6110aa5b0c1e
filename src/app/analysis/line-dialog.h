/* A whole line of the analysis on a board of its own, to step through or to watch. The game, and
 * the search, stay where they are. */

#pragma once

#include <adwaita.h>

#include "play/analysis.h"
#include "play/context.h"

#define DAMIER_TYPE_LINE_DIALOG (damier_line_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierLineDialog, damier_line_dialog, DAMIER, LINE_DIALOG, AdwWindow)

/* The line of the `index`th move of `analysis`, which is about the cursor of the context's game. */
void damier_line_dialog_present (GtkWindow *parent,
                                 DamierContext *context,
                                 const DamierAnalysis *analysis,
                                 guint index);
