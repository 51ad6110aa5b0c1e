/* A board and its side panel. The panel stands beside the board or under it, whichever leaves the
 * board larger.
 *
 * Properties: "main" and "panel" (widgets), and "panel-height", what a panel under the board gets
 * before the board does. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_SPLIT (damier_split_get_type ())
G_DECLARE_FINAL_TYPE (DamierSplit, damier_split, DAMIER, SPLIT, GtkWidget)
