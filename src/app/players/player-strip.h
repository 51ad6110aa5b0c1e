/* One player's line beside the board: colour, name, tally and clock; for the computer, its level's
 * face and way of playing too. */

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

/* The game has just been won at its cursor. Whenever the strip shows the winner, until the cursor
 * moves, it celebrates with those words. */
void damier_player_strip_celebrate (DamierPlayerStrip *self, DamierGame *game, const char *praise);
