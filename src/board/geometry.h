/* Where squares lie, as seen from one side. A square is 100 units wide; the board's centre is 0. */

#pragma once

#include "rules/rules.h"

#define DAMIER_SQUARE_UNITS 100

/* What a click finds on a light square that the grid leaves out. No set holds it. */
#define DAMIER_UNNAMED_SQUARE ((DamierSquare) (DAMIER_NO_SQUARE + 1))

typedef struct
{
  double x;
  double y;
} DamierPoint;

typedef struct
{
  const DamierRules *rules;
  DamierSide bottom_side;
} DamierGeometry;

DamierPoint damier_geometry_get_centre (const DamierGeometry *self, DamierSquare square);

/* Like get_centre, for any file and rank: beyond the grid's lies the frame. */
DamierPoint damier_geometry_locate (const DamierGeometry *self, double file, double rank);

/* By how many degrees clockwise the squares are turned. */
int damier_geometry_get_angle (const DamierGeometry *self);

/* From the centre to the edge of the picture, frame and shadow included. */
int damier_geometry_get_radius (const DamierGeometry *self);

/* The square meant by a click, playable or not, or DAMIER_NO_SQUARE. The whole of a tall stack
 * counts as its square. */
DamierSquare damier_geometry_pick (const DamierGeometry *self,
                                   const DamierPosition *position,
                                   DamierPoint point);

/* The playable square that an arrow key leads to, or `square` at the edge. Left and right follow
 * a level row; up and down zigzag through every row. */
DamierSquare
damier_geometry_step (const DamierGeometry *self, DamierSquare square, int right, int down);

/* How far below its square's centre checker `index` of a stack lies, counted from the bottom. */
double damier_stack_get_level (guint height, guint index);

static inline guint
damier_stack_get_height (const DamierPiece *piece)
{
  return 1 + piece->guards + piece->prisoners;
}
