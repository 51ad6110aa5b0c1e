/* Who plays each side. It is kept in the game's tags, so it is saved with them. */

#pragma once

#include "model/game.h"

#define DAMIER_PERSON 0

/* NULL when nobody gave one. */
const char *damier_game_get_player_name (DamierGame *game, DamierSide side);
void damier_game_set_player_name (DamierGame *game, DamierSide side, const char *name);

/* The level at which the computer plays that side, from 1, or DAMIER_PERSON. */
guint damier_game_get_level (DamierGame *game, DamierSide side);
void damier_game_set_level (DamierGame *game, DamierSide side, guint level);

/* Whether the computer plays exactly one side, which `side` then receives. */
gboolean damier_game_find_computer (DamierGame *game, DamierSide *side);
gboolean damier_game_has_computer (DamierGame *game);
gboolean damier_game_is_computers_turn (DamierGame *game);

/* Undo and redo for a person: against the computer, they go on to that person's own turn. */
gboolean damier_game_can_undo_turn (DamierGame *game);
void damier_game_undo_turn (DamierGame *game);
void damier_game_redo_turn (DamierGame *game);

/* Whether it is a set-up position with a result, and no game between named players or against the
 * computer. */
gboolean damier_game_is_problem (DamierGame *game);

/* The side that wins a problem, or else the one that moves first in it. */
static inline DamierSide
damier_problem_get_solver (DamierSide mover, DamierResult result)
{
  return result == damier_win_for (damier_opponent (mover)) ? damier_opponent (mover) : mover;
}
