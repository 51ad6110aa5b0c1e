#include "board/geometry.h"

#include <math.h>

/* What the frame and its shadow add beyond the squares' edge, or a diamond's corner. */
#define SQUARE_MARGIN 38
#define DIAMOND_MARGIN 51

/* A checker's face is an ellipse. The tallest stack just stays on the frame above the top row. */
#define CHECKER_HALF_WIDTH 40
#define CHECKER_HALF_HEIGHT 35
#define CHECKER_THICKNESS 11.0
#define STACK_RISE 48.0

static DamierSide
unflipped_side (const DamierRules *rules)
{
  return rules->is_diamond ? DAMIER_BLACK : DAMIER_WHITE;
}

static int
facing (const DamierGeometry *self)
{
  return self->bottom_side == unflipped_side (self->rules) ? 1 : -1;
}

DamierPoint
damier_geometry_locate (const DamierGeometry *self, double file, double rank)
{
  double middle = (self->rules->grid->size - 1) / 2.0;
  double x = (file - middle) * DAMIER_SQUARE_UNITS * facing (self);
  double y = (middle - rank) * DAMIER_SQUARE_UNITS * facing (self);

  if (self->rules->is_diamond)
    return (DamierPoint){ (x + y) / G_SQRT2, (y - x) / G_SQRT2 };
  return (DamierPoint){ x, y };
}

DamierPoint
damier_geometry_get_centre (const DamierGeometry *self, DamierSquare square)
{
  return damier_geometry_locate (self, damier_square_file (self->rules->grid, square),
                                 damier_square_rank (self->rules->grid, square));
}

int
damier_geometry_get_angle (const DamierGeometry *self)
{
  return self->rules->is_diamond ? -45 : 0;
}

int
damier_geometry_get_radius (const DamierGeometry *self)
{
  int half = self->rules->grid->size * DAMIER_SQUARE_UNITS / 2;

  return self->rules->is_diamond ? (int) (half * G_SQRT2) + DIAMOND_MARGIN : half + SQUARE_MARGIN;
}

static DamierSquare
square_under (const DamierGeometry *self, DamierPoint point)
{
  const DamierGrid *grid = self->rules->grid;
  DamierSquare square;
  int file, rank;

  if (self->rules->is_diamond)
    point = (DamierPoint){ (point.x - point.y) / G_SQRT2, (point.x + point.y) / G_SQRT2 };

  file = (int) floor (grid->size / 2.0 + point.x * facing (self) / DAMIER_SQUARE_UNITS);
  rank = (int) floor (grid->size / 2.0 - point.y * facing (self) / DAMIER_SQUARE_UNITS);
  square = damier_square_at (grid, file, rank);
  if (square == DAMIER_NO_SQUARE && MIN (file, rank) >= 0 && MAX (file, rank) < grid->size)
    return DAMIER_UNNAMED_SQUARE;
  return square;
}

static gboolean
stack_covers (const DamierPiece *piece, DamierPoint centre, DamierPoint point)
{
  guint height = damier_stack_get_height (piece);
  double top = centre.y + damier_stack_get_level (height, height - 1) - CHECKER_HALF_HEIGHT;

  return fabs (point.x - centre.x) <= CHECKER_HALF_WIDTH && point.y >= top && point.y <= centre.y;
}

DamierSquare
damier_geometry_pick (const DamierGeometry *self, const DamierPosition *position, DamierPoint point)
{
  DamierSquare below = square_under (self, (DamierPoint){ point.x, point.y + CHECKER_HALF_WIDTH });
  DamierPiece piece;

  if (below != DAMIER_NO_SQUARE && damier_position_get (position, below, &piece) &&
      stack_covers (&piece, damier_geometry_get_centre (self, below), point))
    return below;
  return square_under (self, point);
}

/* Either way of laying the board puts the playable squares on alternate cells of a grid. */
static void
get_cell (const DamierGeometry *self, DamierSquare square, int *column, int *row)
{
  double pitch = DAMIER_SQUARE_UNITS / (self->rules->is_diamond ? G_SQRT2 : 1);
  DamierPoint centre = damier_geometry_get_centre (self, square);

  *column = (int) floor (centre.x / pitch + self->rules->grid->size + 0.25);
  *row = (int) floor (centre.y / pitch + self->rules->grid->size + 0.25);
}

static DamierSquare
find_cell (const DamierGeometry *self, int column, int row)
{
  DAMIER_FOR_EACH_SQUARE (square, self->rules->squares)
    {
      int its_column, its_row;

      get_cell (self, square, &its_column, &its_row);
      if (its_column == column && its_row == row)
        return square;
    }
  return DAMIER_NO_SQUARE;
}

DamierSquare
damier_geometry_step (const DamierGeometry *self, DamierSquare square, int right, int down)
{
  DamierSquare next;
  int column, row, sway;

  get_cell (self, square, &column, &row);
  sway = column % 2 == 0 ? 1 : -1;

  next = find_cell (self, column + (down != 0 ? sway : 2 * right), row + down);
  if (next == DAMIER_NO_SQUARE && down != 0)
    next = find_cell (self, column - sway, row + down);
  return next != DAMIER_NO_SQUARE ? next : square;
}

double
damier_stack_get_level (guint height, guint index)
{
  double base = MIN (height - 1, 2) * 3 - 6.0;

  if (index == 0)
    return base;
  return base - index * MIN (CHECKER_THICKNESS, STACK_RISE / (height - 1));
}
