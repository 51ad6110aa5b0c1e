/* The moves that were played in the open collection from the position on the board, and how they
 * scored, in all its games or in one player's. It is hidden while no collection is open.
 *
 * Property "match": the DamierMatch on the board. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

#define DAMIER_TYPE_EXPLORER (damier_explorer_get_type ())
G_DECLARE_FINAL_TYPE (DamierExplorer, damier_explorer, DAMIER, EXPLORER, GtkBox)

GtkWidget *damier_explorer_new (DamierContext *context);
