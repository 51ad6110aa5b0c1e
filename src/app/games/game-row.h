/* A game in a list: its board, its names, how it stands, and a menu if it is a saved game.
 * Property "selecting": it shows a check box in place of the menu. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"
#include "store/listed-game.h"

#define DAMIER_TYPE_GAME_ROW (damier_game_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierGameRow, damier_game_row, DAMIER, GAME_ROW, GtkBox)

GtkWidget *damier_game_row_new (DamierContext *context);

/* Also names the list item that holds the row. NULL lets go of the game. */
void damier_game_row_set_game (DamierGameRow *self, DamierListedGame *game);
