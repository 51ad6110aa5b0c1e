#include "rules/grid.h"

#define EVERY_OTHER(first) (first), (first) + 2, (first) + 4, (first) + 6
#define FIVE_FROM(first) (first), (first) + 1, (first) + 2, (first) + 3, (first) + 4

const DamierGrid damier_grid_8x8 = {
  .size = 8,
  .pitch = 8,
  .n_numbers = 32,
  .numbered = { EVERY_OTHER (57), EVERY_OTHER (48), EVERY_OTHER (41), EVERY_OTHER (32),
                EVERY_OTHER (25), EVERY_OTHER (16), EVERY_OTHER (9), EVERY_OTHER (0) },
};

const DamierGrid damier_grid_10x10 = {
  .size = 10,
  .pitch = 13,
  .shift = 1,
  .n_numbers = 50,
  .numbered = { FIVE_FROM (59), FIVE_FROM (52), FIVE_FROM (46), FIVE_FROM (39), FIVE_FROM (33),
                FIVE_FROM (26), FIVE_FROM (20), FIVE_FROM (13), FIVE_FROM (7), FIVE_FROM (0) },
};

guint
damier_square_get_number (const DamierGrid *grid, DamierSquare square)
{
  int row = grid->size - 1 - damier_square_rank (grid, square);

  return (guint) (row * grid->size + damier_square_file (grid, square)) / 2 + 1;
}

int
damier_squares_measure_gap (const DamierGrid *grid, DamierSquare a, DamierSquare b)
{
  int files = damier_square_file (grid, a) - damier_square_file (grid, b);
  int ranks = damier_square_rank (grid, a) - damier_square_rank (grid, b);

  return MAX (ABS (files), ABS (ranks));
}

DamierSquares
damier_squares_between (const DamierGrid *grid, DamierSquare from, DamierSquare to)
{
  DamierStride stride = damier_stride_between (grid, from, to);
  DamierSquares between = 0;

  for (int i = 1; i < stride.length; i++)
    {
      DamierSquare square =
          damier_square_at (grid, damier_square_file (grid, from) + i * stride.files,
                            damier_square_rank (grid, from) + i * stride.ranks);

      if (square != DAMIER_NO_SQUARE)
        between |= damier_bit (square);
    }
  return between;
}
