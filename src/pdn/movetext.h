/* Reads the moves of a game into its tree, with all that is said around them. */

#pragma once

#include "pdn/header.h"

/* The source stands on the game's very first token, before any title and tags. It is left on the
 * first token of the next game. */
void damier_movetext_read (DamierSource *source, const DamierHeader *header);
