/* Reads the review that a game carries in its nodes. */

#pragma once

#include "model/game.h"

/* "?!", "?" or "??" for a move that the review found fault with; otherwise NULL. */
const char *damier_review_get_mark (const DamierNode *node);
