/* A match's board between its two players' strips. The board follows the game's cursor, shows the
 * advice, speaks for the match, and hands it the moves that a person tries. */

#pragma once

#include "board/board.h"
#include "play/match.h"

#define DAMIER_TYPE_TABLE (damier_table_get_type ())
G_DECLARE_FINAL_TYPE (DamierTable, damier_table, DAMIER, TABLE, GtkWidget)

DamierBoard *damier_table_get_board (DamierTable *self);
void damier_table_set_match (DamierTable *self, DamierMatch *match);

/* Plays a person's move, or shows why it is refused. */
void damier_table_try_move (DamierTable *self, const DamierMove *move);
