/* A player who keeps the pieces on some squares where they are, and moves only his others. */

#pragma once

#include "rules/rules.h"

/* Black's squares, named with commas between. None when a name is wrong. */
DamierSquares wall_read (const DamierRules *rules, const char *names);

/* The DamierMoves that leave the wall standing, for the player to move; White's is turned half
 * round. Empty when every move breaks it. */
GArray *
wall_list_moves (DamierSquares wall, const DamierRules *rules, const DamierPosition *position);
