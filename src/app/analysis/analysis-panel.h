/* The engine's best three lines at a game's cursor, and the result of every move where it is known.
 * It is visible only while active, and searches only while it is on screen and has more to find.
 *
 * Properties: "match" (DamierMatch) and "active".
 *
 * Signal
 *   move-chosen (const DamierMove *)   a line was clicked: this is its first move
 */

#pragma once

#include <adwaita.h>

#include "board/board.h"
#include "play/context.h"

#define DAMIER_TYPE_ANALYSIS_PANEL (damier_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (DamierAnalysisPanel, damier_analysis_panel, DAMIER, ANALYSIS_PANEL, AdwBin)

/* `board` gets the best move, as a DAMIER_ARROW_FAINT, and the results as badges. */
GtkWidget *damier_analysis_panel_new (DamierContext *context, DamierBoard *board);
