/* A solver's puzzle level, day by day. */

#pragma once

#include <adwaita.h>

#include "play/report.h"

#define DAMIER_TYPE_LEVEL_PLOT (damier_level_plot_get_type ())
G_DECLARE_FINAL_TYPE (DamierLevelPlot, damier_level_plot, DAMIER, LEVEL_PLOT, GtkDrawingArea)

/* `points` holds at least one DamierLevelPoint. */
void damier_level_plot_show (DamierLevelPlot *self, GArray *points);
