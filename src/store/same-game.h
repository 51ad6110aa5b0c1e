/* Whether two games are the same but for their cursors. */

#pragma once

#include "model/game.h"

/* If they have the same tags and tree, the node of `other` that stands for the cursor of `game`.
 * Otherwise NULL. */
DamierNode *damier_same_game_find_cursor (DamierGame *game, DamierGame *other);
