/* What stands around a game's moves: its title, the remarks after it, and `%` lines. */

#pragma once

#include "pdn/movetext-private.h"

/* Keeps the `%` lines between the last token and `end`: above the moves as they are, and among
 * them as comments. */
void damier_margins_read_gap (DamierMovetext *self, const char *end);

/* Up to the first token past the tags. */
void damier_margins_read_title (DamierMovetext *self);

/* From the end of the moves to the next game. */
void damier_margins_read_ending (DamierMovetext *self);
