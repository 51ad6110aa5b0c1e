/* The pieces of a game on the dark squares, as one set for each side: a king is marked on the
 * light square beside its own. */

#pragma once

#include "rules/position.h"

static inline DamierSquare
damier_square_beside (DamierSquare square)
{
  return square ^ 1U;
}

static inline DamierSquares
damier_squares_beside (DamierSquares squares)
{
  const DamierSquares even_files = 0x5555555555555555;

  return (squares & even_files) << 1 | (squares >> 1 & even_files);
}

static inline DamierSquares
damier_position_get_plane (const DamierPosition *self, DamierSide side)
{
  return (self->pieces[side] & ~self->kings) |
         damier_squares_beside (self->pieces[side] & self->kings);
}
