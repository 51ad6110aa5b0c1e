/* The front of the Puzzles page, for the game last chosen: the solver's level, the puzzle of the
 * day and the themes. Each way in activates "puzzles.start" with the name of a series. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_PUZZLE_HOME (damier_puzzle_home_get_type ())
G_DECLARE_FINAL_TYPE (DamierPuzzleHome, damier_puzzle_home, DAMIER, PUZZLE_HOME, AdwBin)

void damier_puzzle_home_set_context (DamierPuzzleHome *self, DamierContext *context);
