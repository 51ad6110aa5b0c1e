/* Makes the games that start in the window. With no `start`, from the usual set-up. */

#pragma once

#include <gio/gio.h>

#include "model/game.h"

/* Translated: "Computer (Master)". */
char *damier_name_computer (guint level);

/* Between two people with no names. */
DamierGame *damier_new_game_dated (const DamierRules *rules, const DamierPosition *start);

/* With the opponent, names and clocks last chosen in New Game. */
DamierGame *damier_new_game_as_chosen (GSettings *settings,
                                       const DamierRules *rules,
                                       const DamierPosition *start);

/* The short game for a beginner, who moves first against level 1, with no clocks. */
DamierGame *damier_new_game_first_short (GSettings *settings, const DamierRules *rules);

/* A game like `game`, with its ballot, and with colours swapped unless it began from a set-up
 * position. A `level` other than 0 replaces the computer's. */
DamierGame *damier_new_game_rematch (DamierGame *game, guint level);

/* The full game, between the same players on the same sides. */
DamierGame *damier_new_game_in_full (DamierGame *game);

/* Against the strongest level. The person gets the side to move at the cursor or, from a problem's
 * first position, the side that its file says wins it. */
DamierGame *damier_new_game_from_cursor (GSettings *settings, DamierGame *game);
DamierGame *damier_new_game_from_problem (GSettings *settings, DamierGame *problem);
