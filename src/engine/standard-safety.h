/* Where the pieces of Standard can step without being jumped at once, and which can be jumped now.
 * A 7 or a 9 in a name is the diagonal of that shift: see rules/draughts-moves.h. */

#pragma once

#include "rules/draughts-moves.h"

typedef struct
{
  DamierSquares targets;
  DamierSquares movers;
} SafeSteps;

/* A step is unsafe toward an enemy, who lands where it came from, or onto a square that is open to
 * a jump along the other diagonal. */
static inline SafeSteps
find_safe_steps (const DamierDraughtsView *own, const DamierDraughtsView *other)
{
  DamierSquares empty = own->empty;
  DamierSquares open_7 = (other->up << 7 & empty >> 7) | (other->down >> 7 & empty << 7);
  DamierSquares open_9 = (other->up << 9 & empty >> 9) | (other->down >> 9 & empty << 9);
  DamierSquares up_7 = own->up << 7 & empty & ~(other->down >> 7 | open_9);
  DamierSquares up_9 = own->up << 9 & empty & ~(other->down >> 9 | open_7);
  DamierSquares down_7 = own->down >> 7 & empty & ~(other->up << 7 | open_9);
  DamierSquares down_9 = own->down >> 9 & empty & ~(other->up << 9 | open_7);

  return (SafeSteps){
    .targets = up_7 | up_9 | down_7 | down_9,
    .movers = up_7 >> 7 | up_9 >> 9 | down_7 << 7 | down_9 << 9,
  };
}

static inline DamierSquares
find_victims (const DamierDraughtsView *view)
{
  DamierSquares empty = view->empty;

  return view->enemy & ((view->up << 7 & empty >> 7) | (view->up << 9 & empty >> 9) |
                        (view->down >> 7 & empty << 7) | (view->down >> 9 & empty << 9));
}
