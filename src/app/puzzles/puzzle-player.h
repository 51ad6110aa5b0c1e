/* Poses one game's puzzles, one after the other, and records how each went. Signal "leave" (). */

#pragma once

#include "play/context.h"
#include "rules/rules.h"

#include <adwaita.h>

#define DAMIER_TYPE_PUZZLE_PLAYER (damier_puzzle_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierPuzzlePlayer, damier_puzzle_player, DAMIER, PUZZLE_PLAYER, AdwBin)

void damier_puzzle_player_set_context (DamierPuzzlePlayer *self, DamierContext *context);

/* `series` is a name of play/puzzle-series.h. FALSE when it has no puzzle. */
gboolean
damier_puzzle_player_start (DamierPuzzlePlayer *self, const DamierRules *rules, const char *series);

/* Goes on from where the last launch stopped. FALSE when it cannot. */
gboolean damier_puzzle_player_resume (DamierPuzzlePlayer *self);

void damier_puzzle_player_stop (DamierPuzzlePlayer *self);
