/* The lines that a review adds to a game's tree. Nothing here moves the cursor, changes the
 * main line or where redo goes, or touches what a person added. */

#pragma once

#include "engine/engine.h"
#include "model/game.h"

/* The furthest node of the tree that a legal line leads to from `parent`, which may be `parent`. */
DamierNode *damier_variation_follow (DamierGame *game, DamierNode *parent, const DamierLine *line);

/* Adds what the tree lacks of a legal line. Where the game or a person's variation ends, so does
 * the line: their last move is neither carried on nor repeated. */
void damier_variation_add (DamierGame *game, DamierNode *parent, const DamierLine *line);

/* Removes every variation that damier_variation_add() made and nobody has taken up since, by
 * writing in it, playing on from it or leaving the cursor or redo on it. */
void damier_variations_withdraw (DamierGame *game);
