/* Copying a game or its position, and exporting a picture of it. `widget` is any of the window. */

#pragma once

#include "board/board.h"
#include "model/game.h"

void damier_share_copy_game (GtkWidget *widget, DamierGame *game);
void damier_share_copy_position (GtkWidget *widget, DamierGame *game);

/* The position as `board` shows it. `suffix` is "png" or "svg". */
void damier_share_export (DamierBoard *board, DamierGame *game, const char *suffix);
