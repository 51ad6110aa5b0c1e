/* One game in a list. Signal "activated" (): by a click, by Enter, or by its check box. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"
#include "store/listed-game.h"

#define DAMIER_TYPE_GAME_ROW (damier_game_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierGameRow, damier_game_row, DAMIER, GAME_ROW, GtkBox)

GtkWidget *damier_game_row_new (DamierContext *context);

/* While `is_selecting`, a saved game has a check box in place of its menu. */
void damier_game_row_show (DamierGameRow *self,
                           DamierListedGame *game,
                           gboolean is_selecting,
                           gboolean is_checked);
DamierListedGame *damier_game_row_get_game (DamierGameRow *self);
