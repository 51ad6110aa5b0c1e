/* A board's size, and where the squares of a DamierSquares lie on it. Files and ranks count from 0
 * at White's left-hand corner, which is dark. */

#pragma once

#include "rules/position.h"

/* A square is (file + pitch × rank) >> shift. A board of more than 64 squares has a shift of 1,
 * which leaves out the light ones. The pitch is chosen to put the far corner on square 63. */
typedef struct
{
  int size; /* squares along an edge */
  int pitch;
  int shift;

  /* The dark squares are numbered from 1, in reading order from Black's side. */
  guint n_numbers;
  DamierSquare numbered[DAMIER_N_SQUARES];
} DamierGrid;

extern const DamierGrid damier_grid_8x8;
extern const DamierGrid damier_grid_10x10;

static inline int
damier_square_file (const DamierGrid *grid, DamierSquare square)
{
  return (square << grid->shift) % grid->pitch;
}

static inline int
damier_square_rank (const DamierGrid *grid, DamierSquare square)
{
  return (square << grid->shift) / grid->pitch;
}

/* DAMIER_NO_SQUARE when that is off the board, or a square that the grid leaves out. */
static inline DamierSquare
damier_square_at (const DamierGrid *grid, int file, int rank)
{
  int place = file + grid->pitch * rank;

  if (file < 0 || file >= grid->size || rank < 0 || rank >= grid->size || (place & grid->shift))
    return DAMIER_NO_SQUARE;
  return (DamierSquare) (place >> grid->shift);
}

/* DAMIER_NO_SQUARE when the board has no such number. */
static inline DamierSquare
damier_square_from_number (const DamierGrid *grid, guint number)
{
  return number - 1 < grid->n_numbers ? grid->numbered[number - 1] : DAMIER_NO_SQUARE;
}

/* The square must be dark. */
guint damier_square_get_number (const DamierGrid *grid, DamierSquare square);

/* In steps to any of the eight neighbours. */
int damier_squares_measure_gap (const DamierGrid *grid, DamierSquare a, DamierSquare b);

/* Whether two squares share a side or a corner. */
static inline gboolean
damier_squares_touch (const DamierGrid *grid, DamierSquare a, DamierSquare b)
{
  return damier_squares_measure_gap (grid, a, b) == 1;
}

/* A hop's shape: `length` squares in a straight line, each `files` and `ranks` further, the first
 * being `next`. The length is 0 when the two squares are not in line. */
typedef struct
{
  int files;
  int ranks;
  int length;
  DamierSquare next;
} DamierStride;

static inline DamierStride
damier_stride_between (const DamierGrid *grid, DamierSquare from, DamierSquare to)
{
  int file = damier_square_file (grid, from);
  int rank = damier_square_rank (grid, from);
  int files = damier_square_file (grid, to) - file;
  int ranks = damier_square_rank (grid, to) - rank;
  DamierStride stride = { CLAMP (files, -1, 1), CLAMP (ranks, -1, 1), 0, DAMIER_NO_SQUARE };

  if (to < DAMIER_N_SQUARES && (files == 0 || ranks == 0 || ABS (files) == ABS (ranks)))
    {
      stride.length = MAX (ABS (files), ABS (ranks));
      stride.next = damier_square_at (grid, file + stride.files, rank + stride.ranks);
    }
  return stride;
}

/* The squares strictly between two that are in line; otherwise none. */
DamierSquares damier_squares_between (const DamierGrid *grid, DamierSquare from, DamierSquare to);
