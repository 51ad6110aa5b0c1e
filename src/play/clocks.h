/* Runs the clocks of one game, from its first move, while it is on screen and being played.
 * A game that is reopened starts paused; a person's move ends a pause.
 *
 * Signal "changed" (): they may have started or stopped, and their times have changed.
 * Signal "ticked" (): a second has gone by, and nothing else.
 * Signal "ran-low" (): the clock that runs is down to DAMIER_LOW_SECONDS. */

#pragma once

#include "model/game.h"

#define DAMIER_TYPE_CLOCKS (damier_clocks_get_type ())
G_DECLARE_FINAL_TYPE (DamierClocks, damier_clocks, DAMIER, CLOCKS, GObject)

#define DAMIER_LOW_SECONDS 20

DamierClocks *damier_clocks_new (DamierGame *game);

void damier_clocks_set_on_screen (DamierClocks *self, gboolean is_on_screen);
void damier_clocks_set_paused (DamierClocks *self, gboolean is_paused);

/* Whether only a pause keeps them from running. */
gboolean damier_clocks_is_paused (DamierClocks *self);
gboolean damier_clocks_is_running (DamierClocks *self);

/* Whole seconds, rounded up; -1 in a game without clocks. */
gint64 damier_clocks_get_seconds (DamierClocks *self, DamierSide side);

/* Both times, as a translated sentence. */
char *damier_clocks_describe (DamierClocks *self);

/* "9:58" or "1:00:00". */
char *damier_format_time (gint64 seconds);
