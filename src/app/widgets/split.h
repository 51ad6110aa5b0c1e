/* A board and its side panel. The panel stands beside the board or under it, whichever leaves the
 * board larger.
 *
 * Properties: "main" and "panel" (widgets), and "panel-height", what a panel under the board gets
 * before the board does. Large text makes the panel larger. "stacked" says whether it is under the
 * board.
 *
 * At the size of a phone it has the style class "compact". If "fits-panel" is set, the panel then
 * gets the height that it asks for instead. It never gives that back unasked, so that the squares
 * do not keep moving under a finger. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_SPLIT (damier_split_get_type ())
G_DECLARE_FINAL_TYPE (DamierSplit, damier_split, DAMIER, SPLIT, GtkWidget)

/* Gives the board whatever height the panel no longer needs. */
void damier_split_refit (DamierSplit *self);
