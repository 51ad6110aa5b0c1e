/* What a game records of its clocks. Each move keeps the time that its player had left, so the
 * clocks follow the cursor. Nothing here ticks. Times are in milliseconds. */

#pragma once

#include "model/game.h"

typedef struct
{
  guint seconds; /* for each player; 0 for a game without clocks */
  guint increment;
} DamierTimeControl;

DamierTimeControl damier_game_get_time_control (DamierGame *game);
void damier_game_set_time_control (DamierGame *game, DamierTimeControl control);

/* At the cursor, with the time already used on this turn taken off. */
gint64 damier_game_get_time_left (DamierGame *game, DamierSide side);

/* Adds to the time used on the turn that follows that many plies. Only one turn is remembered. */
void damier_game_use_time (DamierGame *game, guint ply, gint64 time);
void damier_game_forget_used_time (DamierGame *game);

gboolean damier_node_has_clock (const DamierNode *node);

/* For a move just played: charges its turn, and adds the increment. */
void damier_game_press_clock (DamierGame *game, DamierNode *node);
