/* Poses one game's puzzles, one after the other, and records how each went. Signal "leave" (). */

#pragma once

#include "rules/rules.h"

#include <adwaita.h>

/* The series that are not a theme's. */
#define DAMIER_SERIES_DAILY "daily"
#define DAMIER_SERIES_MISSED "missed"

#define DAMIER_TYPE_PUZZLE_PLAYER (damier_puzzle_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierPuzzlePlayer, damier_puzzle_player, DAMIER, PUZZLE_PLAYER, AdwBin)

/* `series` is one of the above, or a theme's id. FALSE when it has no puzzle. */
gboolean
damier_puzzle_player_start (DamierPuzzlePlayer *self, const DamierRules *rules, const char *series);

/* Goes on from where the last launch stopped. FALSE when it cannot. */
gboolean damier_puzzle_player_resume (DamierPuzzlePlayer *self);

void damier_puzzle_player_stop (DamierPuzzlePlayer *self);
