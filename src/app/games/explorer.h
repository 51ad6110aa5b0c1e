/* The moves that were played in the open collection from the position on the board, and how they
 * scored. It is hidden while no collection is open.
 *
 * Property "game": the DamierGame on the board, or NULL. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_EXPLORER (damier_explorer_get_type ())
G_DECLARE_FINAL_TYPE (DamierExplorer, damier_explorer, DAMIER, EXPLORER, GtkBox)
