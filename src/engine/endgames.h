/* The contents of Standard's endgame tables: where a position's byte is, and how all are solved. */

#pragma once

#include "rules/position.h"

#include <gio/gio.h>

/* A byte is this for a draw. Otherwise it is one more than the plies to the end: an odd number of
 * plies when the player to move wins, an even number when he loses. */
#define DAMIER_ENDGAME_DRAW 0

gsize damier_endgames_size (void);

/* Each side must have a piece, and both together four at most. */
gsize damier_endgames_index (const DamierPosition *position);

/* Fills damier_endgames_size() bytes. FALSE when cancelled. */
gboolean damier_endgames_solve (guint8 *values, GCancellable *cancellable);
