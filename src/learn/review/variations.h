/* The lines that a review adds to a game's tree. Nothing here moves the cursor, changes the
 * main line or where redo goes, or touches what a person added. */

#pragma once

#include "engine/engine.h"
#include "model/game.h"

/* The node at the end of a line played from `parent`; NULL if the tree does not hold all of it. */
DamierNode *damier_variation_find (DamierNode *parent, const DamierLine *line);

/* Adds what the tree lacks of a legal line. Some move must already follow `parent`. */
void damier_variation_add (DamierGame *game, DamierNode *parent, const DamierLine *line);

/* Removes every variation that damier_variation_add() made and nobody has taken up since, by
 * writing in it, playing on from it or leaving the cursor or redo on it. */
void damier_variations_withdraw (DamierGame *game);
