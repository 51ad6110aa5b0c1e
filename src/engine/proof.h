/* Proving a draw. A search cannot: its score of 0 may be a mere estimate. */

#pragma once

#include "engine/history.h"

/* TRUE when each player can force the game into an end, or a position of the tables, that he does
 * not lose. It gives up after about `nodes` positions for each. `tables` may be NULL. */
gboolean damier_prove_draw (const DamierHistory *history, DamierTables *tables, guint nodes);
