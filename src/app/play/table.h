/* A game's board between its two players' strips. The board follows the game's cursor. */

#pragma once

#include "app/play/clocks.h"
#include "board/board.h"

#define DAMIER_TYPE_TABLE (damier_table_get_type ())
G_DECLARE_FINAL_TYPE (DamierTable, damier_table, DAMIER, TABLE, GtkWidget)

DamierBoard *damier_table_get_board (DamierTable *self);
void damier_table_set_game (DamierTable *self, DamierGame *game);

/* Turns the board as the "flipped" setting says, and fills in the strips. */
void damier_table_show_players (DamierTable *self, DamierClocks *clocks);

/* It does so by itself when a clock runs low. */
void damier_table_announce_clocks (DamierTable *self, DamierClocks *clocks);
