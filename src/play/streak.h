/* A person's run of wins or losses against one level, in each game, and the level it points to. */

#pragma once

#include "model/game.h"
#include "store/progress.h"

/* Counts a game that has just ended, if it was a full one against the computer. */
void damier_streak_count (DamierProgress *progress, DamierGame *game);

/* The level above after three wins in a row at `level`, the one below after three losses, or 0. */
guint damier_streak_suggest (DamierProgress *progress, const DamierRules *rules, guint level);

/* The same for the level of a full game against the computer that is over, and the translated label
 * of the offer, which is NULL when there is none. */
guint damier_streak_suggest_after (DamierProgress *progress, DamierGame *game);
char *damier_streak_word_offer (DamierProgress *progress, DamierGame *game);

/* A game counts once, with its first result. If that result is then undone and played past, only a
 * tag can tell a later launch: call the second function whenever a counted game changes. */
gboolean damier_streak_is_counted (DamierGame *game);
void damier_streak_keep_counted (DamierGame *game);
