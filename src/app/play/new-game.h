/* Makes the games that start in the window. With no `start`, from the usual set-up. */

#pragma once

#include "model/game.h"

/* Translated: "Computer (Master)". */
char *damier_name_computer (guint level);

/* Between two people with no names. */
DamierGame *damier_new_game_dated (const DamierRules *rules, const DamierPosition *start);

/* With the opponent, names and clocks last chosen in New Game. */
DamierGame *damier_new_game_as_chosen (const DamierRules *rules, const DamierPosition *start);

/* The same again, with colours swapped unless it began from a set-up position. A `level` other than
 * 0 replaces the computer's. */
DamierGame *damier_new_game_rematch (DamierGame *game, guint level);

/* The person plays `side` against the strongest level. */
DamierGame *
damier_new_game_play_out (const DamierRules *rules, const DamierPosition *start, DamierSide side);
