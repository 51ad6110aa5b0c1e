/* International's endings of up to four pieces. Every win fits in the counts of I8 if they start at
 * its position, as the tests show, so the tables need not know them. A probe applies the counts of
 * a game in progress. */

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
