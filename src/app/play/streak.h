/* A person's run of wins or losses against one level, in each game, and the level it points to. */

#pragma once

#include "model/game.h"
#include "store/progress.h"

/* Counts a game that has just ended, if it was against the computer and from the usual start. */
void damier_streak_count (DamierProgress *progress, DamierGame *game);

/* The level above after three wins in a row at `level`, the one below after three losses, or 0. */
guint damier_streak_suggest (DamierProgress *progress, const DamierRules *rules, guint level);
