#include "app/print/diagram.h"

#include <math.h>

#include "board/geometry.h"
#include "rules/notation.h"

/* Lengths are in the geometry's units, 100 to a square. */
#define HALF_SQUARE (DAMIER_SQUARE_UNITS / 2.0)
#define MARGIN 8
#define PIECE_RADIUS 35
#define LINE_WIDTH 4
#define NAME_SIZE 24
#define ARROW_HEAD 30

/* A stack is seen from the side, as slabs. */
#define SLAB_WIDTH 70.0
#define SLAB_HEIGHT 24.0
#define STACK_HEIGHT 76.0

#define BLACK 0.0
#define GREY 0.82
#define WHITE 1.0

static void
set_grey (cairo_t *cr, double grey)
{
  cairo_set_source_rgb (cr, grey, grey, grey);
}

static double
get_ink (DamierSide side)
{
  return side == DAMIER_BLACK ? BLACK : WHITE;
}

static void
fill_and_outline (cairo_t *cr, double fill, double outline)
{
  set_grey (cr, fill);
  cairo_fill_preserve (cr);
  set_grey (cr, outline);
  cairo_stroke (cr);
}

static void
trace_squares (cairo_t *cr, const DamierGeometry *geometry, double file, double rank, int count)
{
  static const int corners[][2] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      DamierPoint corner = damier_geometry_locate (geometry, file - 0.5 + corners[i][0] * count,
                                                   rank - 0.5 + corners[i][1] * count);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

static void
outline_squares (cairo_t *cr, const DamierGeometry *geometry, DamierSquares squares)
{
  const DamierGrid *grid = geometry->rules->grid;

  DAMIER_FOR_EACH_SQUARE (square, squares)
    trace_squares (cr, geometry, damier_square_file (grid, square),
                   damier_square_rank (grid, square), 1);
  cairo_stroke (cr);
}

static void
draw_squares (cairo_t *cr, const DamierGeometry *geometry)
{
  int size = geometry->rules->grid->size;

  for (int file = 0; file < size; file++)
    for (int rank = file % 2; rank < size; rank += 2)
      trace_squares (cr, geometry, file, rank, 1);
  set_grey (cr, GREY);
  cairo_fill (cr);
  set_grey (cr, BLACK);
  trace_squares (cr, geometry, 0, 0, size);
  cairo_stroke (cr);
  outline_squares (cr, geometry,
                   geometry->rules->homes[DAMIER_BLACK] | geometry->rules->homes[DAMIER_WHITE]);
}

/* The names are drawn as shapes, so that they do not litter the page's text. A number stands in its
 * square's corner, where a piece leaves it in view. */
static void
draw_names (cairo_t *cr, PangoContext *pango, const DamierGeometry *geometry)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (pango);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  gboolean is_numbered = geometry->rules->is_numbered;

  pango_font_description_set_absolute_size (font,
                                            (is_numbered ? 1 : 1.4) * NAME_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  DAMIER_FOR_EACH_SQUARE (square, geometry->rules->squares)
    {
      DamierPoint centre = damier_geometry_get_centre (geometry, square);
      int width, height;

      pango_layout_set_text (layout, damier_square_name (geometry->rules, square), -1);
      pango_layout_get_pixel_size (layout, &width, &height);
      cairo_move_to (cr, centre.x - (is_numbered ? HALF_SQUARE - 1 : width / 2.0),
                     centre.y - (is_numbered ? HALF_SQUARE + 2 : height / 2.0));
      pango_cairo_layout_path (cr, layout);
    }
  set_grey (cr, BLACK);
  cairo_fill (cr);
}

static void
draw_crown (cairo_t *cr, DamierPoint centre, double scale, DamierSide side)
{
  static const DamierPoint outline[] = { { -17, 14 }, { -22, -12 }, { -9, -1 }, { 0, -19 },
                                         { 9, -1 },   { 22, -12 },  { 17, 14 } };

  cairo_new_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, centre.x + scale * outline[i].x, centre.y + scale * outline[i].y);
  set_grey (cr, get_ink (damier_opponent (side)));
  cairo_fill (cr);
}

static void
draw_checker (cairo_t *cr, DamierPoint centre, const DamierPiece *piece)
{
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, PIECE_RADIUS, 0, 2 * G_PI);
  fill_and_outline (cr, get_ink (piece->side), BLACK);
  if (piece->is_king)
    draw_crown (cr, centre, 1, piece->side);
}

/* A king's top slab is twice as high, to carry the crown. */
static void
draw_stack (cairo_t *cr, DamierPoint centre, const DamierPiece *piece)
{
  guint height = damier_stack_get_height (piece);
  double slab = MIN (SLAB_HEIGHT, STACK_HEIGHT / (height + piece->is_king));
  double y = centre.y + STACK_HEIGHT / 2 + MARGIN;

  cairo_save (cr);
  cairo_set_line_width (cr, slab / 6);
  for (guint i = 0; i < height; i++)
    {
      DamierSide side = i < piece->prisoners ? damier_opponent (piece->side) : piece->side;
      double thickness = i + 1 == height && piece->is_king ? 2 * slab : slab;

      y -= thickness;
      cairo_rectangle (cr, centre.x - SLAB_WIDTH / 2, y, SLAB_WIDTH, thickness - slab / 3);
      fill_and_outline (cr, get_ink (side), BLACK);
    }
  if (piece->is_king)
    draw_crown (cr, (DamierPoint){ centre.x, y + slab }, 0.9 * slab / SLAB_HEIGHT, piece->side);
  cairo_restore (cr);
}

static void
draw_pieces (cairo_t *cr, const DamierGeometry *geometry, const DamierPosition *position)
{
  DAMIER_FOR_EACH_SQUARE (square, damier_position_occupied (position))
    {
      DamierPiece piece;

      damier_position_get (position, square, &piece);
      if (damier_stack_get_height (&piece) > 1)
        draw_stack (cr, damier_geometry_get_centre (geometry, square), &piece);
      else
        draw_checker (cr, damier_geometry_get_centre (geometry, square), &piece);
    }
}

/* It starts at the edge of its piece, and has a white edge of its own to show on a black one. */
static void
draw_arrow (cairo_t *cr, const DamierGeometry *geometry, const DamierMove *move)
{
  DamierPoint start = damier_geometry_get_centre (geometry, damier_move_from (move));
  DamierPoint next = damier_geometry_get_centre (geometry, move->squares[1]);
  double share = (PIECE_RADIUS + MARGIN) / hypot (next.x - start.x, next.y - start.y);
  DamierPoint before = damier_geometry_get_centre (geometry, move->squares[move->length - 2]);
  DamierPoint tip = damier_geometry_get_centre (geometry, damier_move_to (move));
  double angle = atan2 (before.y - tip.y, before.x - tip.x);

  cairo_new_path (cr);
  cairo_move_to (cr, start.x + share * (next.x - start.x), start.y + share * (next.y - start.y));
  for (guint i = 1; i < move->length; i++)
    {
      DamierPoint point = damier_geometry_get_centre (geometry, move->squares[i]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_move_to (cr, tip.x + ARROW_HEAD * cos (angle - 0.5),
                 tip.y + ARROW_HEAD * sin (angle - 0.5));
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x + ARROW_HEAD * cos (angle + 0.5),
                 tip.y + ARROW_HEAD * sin (angle + 0.5));
  cairo_set_line_width (cr, 4 * LINE_WIDTH);
  set_grey (cr, WHITE);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 2 * LINE_WIDTH);
  set_grey (cr, BLACK);
  cairo_stroke (cr);
}

void
damier_diagram_draw (const DamierPrintedBoard *board, cairo_t *cr, PangoContext *pango, double size)
{
  DamierGeometry geometry = { board->rules, board->bottom_side };
  double radius =
      board->rules->grid->size * HALF_SQUARE * (board->rules->is_diamond ? G_SQRT2 : 1) + MARGIN;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, size / radius / 2, size / radius / 2);
  cairo_translate (cr, radius, radius);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_squares (cr, &geometry);
  draw_names (cr, pango, &geometry);
  draw_pieces (cr, &geometry, &board->position);
  set_grey (cr, BLACK);
  cairo_set_line_width (cr, 2 * LINE_WIDTH);
  outline_squares (cr, &geometry, board->marks);
  for (guint i = 0; i < board->n_arrows; i++)
    if (board->arrows[i].length > 1)
      draw_arrow (cr, &geometry, &board->arrows[i]);
  cairo_restore (cr);
}
