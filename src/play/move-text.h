/* The moves of a game, as its move list shows and speaks them. */

#pragma once

#include "model/game.h"

/* "11-15", or the word for a pass. */
char *damier_name_move (DamierGame *game, const DamierNode *node);

/* The same with the writer's mark, or else the review's. */
char *damier_describe_move (DamierGame *game, const DamierNode *node);

/* Where the cursor is, in words, with its comment. */
char *damier_describe_cursor (DamierGame *game);

/* Adds a move to those written in `text`, with its number where a score sheet has one. */
void damier_append_numbered_move (DamierGame *game, const DamierNode *node, GString *text);

/* "Black to move". */
const char *damier_name_turn (DamierSide side);
