/* The hint at a game's cursor, in two steps: first the piece, then its move, each with the reason.
 * Moving the cursor drops it.
 *
 * Signal "changed" (). */

#pragma once

#include "engine/tables.h"
#include "model/game.h"

#define DAMIER_TYPE_HINTER (damier_hinter_get_type ())
G_DECLARE_FINAL_TYPE (DamierHinter, damier_hinter, DAMIER, HINTER, GObject)

DamierHinter *damier_hinter_new (DamierGame *game, DamierTables *tables);

/* Asks for the next step. The first needs a search, which runs in a thread. */
void damier_hinter_ask (DamierHinter *self);
void damier_hinter_drop (DamierHinter *self);

/* The piece to look at, or none. */
DamierSquares damier_hinter_get_piece (DamierHinter *self);

/* NULL before the second step. */
const DamierMove *damier_hinter_get_move (DamierHinter *self);

/* The squares that its text names. */
DamierSquares damier_hinter_get_named (DamierHinter *self);

/* Translated; NULL while there is no hint. A listener is told the square that others see marked. */
char *damier_hinter_describe (DamierHinter *self, gboolean is_spoken);
