/* International's endings of up to four pieces, with the counts of I8. A table holds the result of
 * a game that starts at the position: a win that its counts do not allow is a draw. */

#pragma once

#include "engine/endgames.h"

#define DAMIER_INTERNATIONAL_QUICK_PIECES 3
#define DAMIER_INTERNATIONAL_TABLE_PIECES 4

extern const DamierEndgames damier_international_endgames;

/* For every node of a search. Without an instruction to count bits, this is the quicker way. */
static inline gboolean
damier_international_fits_tables (const DamierPosition *position)
{
  DamierSquares beyond = damier_position_occupied (position);

  for (guint i = 0; i < DAMIER_INTERNATIONAL_TABLE_PIECES; i++)
    beyond &= beyond - 1;
  return beyond == 0;
}
