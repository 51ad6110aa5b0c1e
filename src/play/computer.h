/* Plays the computer's side of one game. It moves when the game has come to its turn, and not when
 * someone only looks back at one.
 *
 * Signals: "changed" (), when it starts or stops thinking, and "declined" (), a draw. */

#pragma once

#include "engine/tables.h"
#include "model/game.h"

#define DAMIER_TYPE_COMPUTER (damier_computer_get_type ())
G_DECLARE_FINAL_TYPE (DamierComputer, damier_computer, DAMIER, COMPUTER, GObject)

DamierComputer *damier_computer_new (DamierGame *game, DamierTables *tables);

gboolean damier_computer_is_thinking (DamierComputer *self);

/* Has it move at the cursor, if that is its turn. */
void damier_computer_move (DamierComputer *self);

/* While held, it does not start on its move. */
void damier_computer_set_held (DamierComputer *self, gboolean is_held);

/* It ends the game, or emits "declined". */
void damier_computer_offer_draw (DamierComputer *self);
