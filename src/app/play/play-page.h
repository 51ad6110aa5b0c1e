/* The Play place: one game on the board, and its side panel. Its actions are play.*. */

#pragma once

#include <adwaita.h>

#include "model/game.h"

#define DAMIER_TYPE_PLAY_PAGE (damier_play_page_get_type ())
G_DECLARE_FINAL_TYPE (DamierPlayPage, damier_play_page, DAMIER, PLAY_PAGE, AdwBin)

/* It must have a game before it is shown. */
void damier_play_page_set_game (DamierPlayPage *self, DamierGame *game);

DamierSide damier_play_page_get_bottom_side (DamierPlayPage *self);
