/* The levels that a person has beaten in each game, and what to say of a win. */

#pragma once

#include "model/game.h"
#include "store/progress.h"

gboolean damier_victories_has (DamierProgress *progress, const DamierRules *rules, guint level);

/* For a game in which the person has just beaten the computer. Remembers the level, unless the game
 * was a short one, a set-up position or a variation, and returns the translated words of praise. */
const char *damier_victories_add (DamierProgress *progress, DamierGame *game);
