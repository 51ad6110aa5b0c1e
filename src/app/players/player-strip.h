/* One player's line beside the board: colour, name, tally and clock. */

#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

#define DAMIER_TYPE_PLAYER_STRIP (damier_player_strip_get_type ())
G_DECLARE_FINAL_TYPE (DamierPlayerStrip, damier_player_strip, DAMIER, PLAYER_STRIP, GtkBox)

/* Negative `seconds` hide the clock. */
void damier_player_strip_show (DamierPlayerStrip *self,
                               DamierGame *game,
                               DamierSide side,
                               gint64 seconds);
