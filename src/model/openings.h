/* Names a game's opening from its rules' book. It goes by the positions reached, so the order of
 * the moves does not count. Any thread may call these. */

#pragma once

#include "model/game.h"

typedef struct
{
  const char *name; /* of the last position that has one, or NULL; never translated */
  guint ballot;     /* its number, from 1; or 0 */
} DamierOpening;

/* Of the line that leads to `node`. */
DamierOpening damier_opening_at (const DamierRules *rules, const DamierNode *node);
DamierOpening damier_opening_of_game (DamierGame *game);

/* The guint numbers of the ballots that are not barred. Empty for a game that has none. */
GArray *damier_ballots_list (const DamierRules *rules);

/* Its moves and its name: "11-15 23-18 9-14 · Cross". */
char *damier_ballot_describe (const DamierRules *rules, guint ballot);

/* Plays its moves in a game that has none yet, and notes that the game was balloted. */
void damier_game_play_ballot (DamierGame *self, guint ballot);

/* The ballot that was noted so, if the main line still has it; or else 0. */
guint damier_game_get_ballot (DamierGame *self);
