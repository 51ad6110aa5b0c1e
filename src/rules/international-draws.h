/* The counts that draw a game of International (I8), inline for the searches. */

#pragma once

#include "rules/rules.h"

/* In plies: 25, 16 and 5 moves each. */
#define DAMIER_INTERNATIONAL_STALL_LIMIT 50
#define DAMIER_INTERNATIONAL_LONG_ENDING_PLIES 32
#define DAMIER_INTERNATIONAL_SHORT_ENDING_PLIES 10

/* Its countdowns in a DamierStall. */
enum
{
  DAMIER_INTERNATIONAL_LONG_ENDING,  /* a lone king against three pieces */
  DAMIER_INTERNATIONAL_SHORT_ENDING, /* against one or two */
};

/* How many pieces a lone king faces, if one of them at least is a king; otherwise 0. */
static inline guint
damier_international_count_hunters (const DamierPosition *position)
{
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      DamierSquares lone = position->pieces[side];
      DamierSquares hunters = position->pieces[damier_opponent (side)];

      if ((lone & (lone - 1)) == 0 && (lone & position->kings) != 0 &&
          (hunters & position->kings) != 0)
        return damier_squares_count (hunters);
    }
  return 0;
}

/* A capture or a man's move is progress. The two countdowns start at the first position with their
 * material, and nothing restarts them. */
static inline void
damier_international_track_stall (DamierStall *stall,
                                  const DamierPosition *before,
                                  const DamierPosition *after)
{
  guint hunters = damier_international_count_hunters (after);

  if (before == NULL)
    *stall = (DamierStall){ 0 };
  else
    stall->plies = damier_position_shows_progress (before, after) ? 0 : stall->plies + 1;

  damier_stall_count_down (stall, DAMIER_INTERNATIONAL_LONG_ENDING, hunters == 3,
                           DAMIER_INTERNATIONAL_LONG_ENDING_PLIES);
  damier_stall_count_down (stall, DAMIER_INTERNATIONAL_SHORT_ENDING, hunters == 1 || hunters == 2,
                           DAMIER_INTERNATIONAL_SHORT_ENDING_PLIES);
}
