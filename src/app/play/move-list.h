/* A game's moves, variations and comments. A click moves the cursor, then emits "chosen" (). It is
 * one Tab stop, whose arrow keys are the page's play.previous, play.next and play.switch-line. */

#pragma once

#include <adwaita.h>

#include "model/game.h"

#define DAMIER_TYPE_MOVE_LIST (damier_move_list_get_type ())
G_DECLARE_FINAL_TYPE (DamierMoveList, damier_move_list, DAMIER, MOVE_LIST, AdwBin)

void damier_move_list_set_game (DamierMoveList *self, DamierGame *game);

/* Where the cursor is, in words, with its comment. */
char *damier_describe_cursor (DamierGame *game);
