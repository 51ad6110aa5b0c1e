#include "board/artwork.h"

#include "art-resources.h"
#include "rules/notation.h"

#include <librsvg/rsvg.h>
#include <math.h>

/* From this height on, a stack's checkers are counted beside it. */
#define TALLY_HEIGHT 4

/* From this height on, full outlines would hide the checkers' colours. */
#define SLICED_HEIGHT 8

/* Between these widths of a square, counts can be read but the edges of checkers cannot. */
#define SMALLEST_COUNTED_CELL 20
#define LARGEST_COUNTED_CELL 48

/* Under this width of a square, the dots of landing squares are drawn larger. */
#define LEAST_CELL_FOR_DOTS 35

/* The frame round the squares. */
#define INLAY_WIDTH 3
#define SQUARE_FRAME_WIDTH 28
#define SQUARE_FRAME_ROUNDING 16
#define DIAMOND_FRAME_WIDTH 40

#define NUMBER_SIZE 78
#define GLYPH_ADVANCE 13
#define ARROW_HEAD 34
#define ARROW_MARGIN 32

/* A picture carries only the sheets of shapes that it uses, since parsing them takes time. */
typedef enum
{
  SHEET_BOARD,
  SHEET_PIECES,
  SHEET_GLYPHS,
  SHEET_SIGNS,
  N_SHEETS,
} Sheet;

struct _DamierArtwork
{
  DamierLook look;
  GString *body;
  gboolean uses[N_SHEETS];
  cairo_region_t *covered;
};

static const char *const sheet_names[N_SHEETS] = { "board", "pieces", "glyphs", "signs" };
static const char *const side_ids[] = { [DAMIER_BLACK] = "black", [DAMIER_WHITE] = "white" };

DamierArtwork *
damier_artwork_new (DamierLook look)
{
  DamierArtwork *self = g_new0 (DamierArtwork, 1);

  self->look = look;
  self->body = g_string_new (NULL);
  self->covered = cairo_region_create ();
  return self;
}

void
damier_artwork_free (DamierArtwork *self)
{
  g_string_free (self->body, TRUE);
  cairo_region_destroy (self->covered);
  g_free (self);
}

static void
cover (DamierArtwork *self, DamierPoint centre, int left, int top, int right, int bottom)
{
  cairo_rectangle_int_t box = { (int) centre.x - left, (int) centre.y - top, left + right,
                                top + bottom };

  cairo_region_union_rectangle (self->covered, &box);
}

cairo_rectangle_int_t
damier_artwork_get_bounds (const DamierArtwork *self)
{
  cairo_rectangle_int_t bounds;

  cairo_region_get_extents (self->covered, &bounds);
  return bounds;
}

/* Not printf, which writes a decimal comma in French. */
static void
append_point (DamierArtwork *self, DamierPoint point)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (self->body, "%s %s", g_ascii_formatd (x, sizeof x, "%.5g", point.x),
                          g_ascii_formatd (y, sizeof y, "%.5g", point.y));
}

/* Uses the shape whose id is `group`-`name`. */
static void
place (DamierArtwork *self, const char *group, const char *name, DamierPoint point, int angle)
{
  g_string_append_printf (self->body, "<use href=\"#%s-%s\" transform=\"translate(", group, name);
  append_point (self, point);
  if (angle != 0)
    g_string_append_printf (self->body, ") rotate(%d", angle);
  g_string_append (self->body, ")\"/>\n");
}

/* Our own glyphs, so that the picture needs no font. */
static void
add_text (DamierArtwork *self, const char *style, const char *text, DamierPoint centre, int percent)
{
  double x = -GLYPH_ADVANCE * ((double) strlen (text) - 1) / 2;

  self->uses[SHEET_GLYPHS] = TRUE;
  g_string_append_printf (self->body, "<g class=\"text %s\" transform=\"translate(", style);
  append_point (self, centre);
  g_string_append_printf (self->body, ") scale(%d.%02d)\">\n", percent / 100, percent % 100);
  for (int i = 0; text[i] != '\0'; i++)
    place (self, "glyph", (char[]){ text[i], '\0' }, (DamierPoint){ x + i * GLYPH_ADVANCE, 0 }, 0);
  g_string_append (self->body, "</g>\n");
}

/* The size of a name, in percent: `usual`, or enough to stay readable, up to twice a glyph's. */
static int
get_name_size (const DamierArtwork *self, int usual)
{
  if (self->look.cell == 0)
    return usual;
  return CLAMP (NUMBER_SIZE * DAMIER_SMALL_CELL / self->look.cell, usual, 200);
}

void
damier_artwork_add_number (DamierArtwork *self, const char *number, DamierPoint centre)
{
  int size = get_name_size (self, NUMBER_SIZE);
  int half_width = (number[1] == '\0' ? 10 : 16) * size / 100, half_height = 11 * size / 100;
  DamierPoint corner = { centre.x - 49 + half_width, centre.y + 49 - half_height };

  cover (self, corner, half_width + 4, half_height + 4, half_width + 4, half_height + 4);
  if (size > NUMBER_SIZE)
    add_text (self, "outline", number, corner, size);
  add_text (self, "on-square", number, corner, size);
}

/* Files and ranks, on the two near edges of the frame. */
static void
add_coordinates (DamierArtwork *self, const DamierGeometry *geometry)
{
  const DamierGrid *grid = geometry->rules->grid;
  double edge = damier_geometry_locate (geometry, 0, 0).y > 0 ? -0.7 : grid->size - 0.3;
  int size = get_name_size (self, 125);

  for (int i = 0; i < grid->size; i++)
    {
      const char *name = damier_square_name (geometry->rules, damier_square_at (grid, i, i));

      add_text (self, "on-frame", (char[]){ name[0], '\0' },
                damier_geometry_locate (geometry, i, edge), size);
      add_text (self, "on-frame", name + 1, damier_geometry_locate (geometry, edge, i), size);
    }
}

/* Turning one of a few cuts of veneer makes each square look like no other. */
static void
add_grain (DamierArtwork *self, const DamierGeometry *geometry)
{
  static const char *const cuts[] = { "a", "b", "c" };
  int size = geometry->rules->grid->size;

  for (int i = 0; i < size * size; i++)
    {
      int file = i % size, rank = i / size;
      int shuffle = i * i / 7 + i;

      place (self, "grain", cuts[shuffle % 3], damier_geometry_locate (geometry, file, rank),
             damier_geometry_get_angle (geometry) + 90 * ((file + rank) % 2) +
                 180 * (shuffle / 3 % 2));
    }
}

/* A square that reaches `border` beyond the board's squares, and lies `drop` lower. */
static void
add_slab (DamierArtwork *self,
          const DamierGeometry *geometry,
          const char *style,
          int border,
          int rounding,
          int drop)
{
  int half = geometry->rules->grid->size * DAMIER_SQUARE_UNITS / 2 + border;

  g_string_append_printf (self->body,
                          "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" "
                          "rx=\"%d\" transform=\"translate(0 %d) rotate(%d)\"/>\n",
                          style, -half, -half, 2 * half, 2 * half, rounding, drop,
                          damier_geometry_get_angle (geometry));
}

static void
add_frame (DamierArtwork *self, const DamierGeometry *geometry)
{
  int width = geometry->rules->is_diamond ? DIAMOND_FRAME_WIDTH : SQUARE_FRAME_WIDTH;
  int rounding = geometry->rules->is_diamond ? DIAMOND_FRAME_WIDTH : SQUARE_FRAME_ROUNDING;

  add_slab (self, geometry, "board-shadow", width, rounding, 3);
  add_slab (self, geometry, "frame-edge", width, rounding, 4);
  add_slab (self, geometry, "frame", width, rounding, 0);
  add_slab (self, geometry, "inlay", INLAY_WIDTH, 2, 0);
}

/* They look the same from either side. */
static void
add_squares (DamierArtwork *self, const DamierGeometry *geometry)
{
  const int width = DAMIER_SQUARE_UNITS;
  int size = geometry->rules->grid->size;

  add_slab (self, geometry, "light", 0, 0, 0);
  g_string_append_printf (self->body, "<path class=\"dark\" transform=\"rotate(%d)\" d=\"",
                          damier_geometry_get_angle (geometry));
  for (int row = 0; row < size; row++)
    for (int column = 1 - row % 2; column < size; column += 2)
      g_string_append_printf (self->body, "M%d %dh%dv%dh%dz", (column - size / 2) * width,
                              (row - size / 2) * width, width, width, -width);
  g_string_append (self->body, "\"/>\n");
}

void
damier_artwork_add_board (DamierArtwork *self,
                          const DamierGeometry *geometry,
                          gboolean square_names)
{
  const DamierRules *rules = geometry->rules;
  int radius = damier_geometry_get_radius (geometry);
  DamierPoint origin = { 0, 0 };

  self->uses[SHEET_BOARD] = TRUE;
  cover (self, origin, radius, radius, radius, radius);
  add_frame (self, geometry);
  add_squares (self, geometry);
  add_grain (self, geometry);

  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    DAMIER_FOR_EACH_SQUARE (home, rules->homes[side])
      place (self, side_ids[side], "home", damier_geometry_get_centre (geometry, home), 0);

  if (square_names && rules->is_numbered)
    {
      DAMIER_FOR_EACH_SQUARE (square, rules->squares)
        damier_artwork_add_number (self, damier_square_name (rules, square),
                                   damier_geometry_get_centre (geometry, square));
    }
  else if (square_names)
    add_coordinates (self, geometry);
}

static void
add_tally (DamierArtwork *self, DamierSide side, guint count, DamierPoint centre)
{
  g_autofree char *text = g_strdup_printf ("%u", count);
  g_autofree char *style = g_strconcat ("on-", side_ids[side], NULL);

  cover (self, centre, 21, 21, 21, 21);
  place (self, side_ids[side], "tally", centre, 0);
  add_text (self, style, text, centre, 110);
}

void
damier_artwork_add_piece (DamierArtwork *self, const DamierPiece *piece, DamierPoint centre)
{
  guint height = damier_stack_get_height (piece);
  const char *edge = height >= SLICED_HEIGHT ? "slice" : "edge";
  gboolean is_small =
      self->look.cell >= SMALLEST_COUNTED_CELL && self->look.cell <= LARGEST_COUNTED_CELL;
  gboolean is_counted = height >= (is_small ? 2 : TALLY_HEIGHT);
  DamierSide other = damier_opponent (piece->side);
  DamierPoint level = { centre.x, centre.y + damier_stack_get_level (height, 0) };

  self->uses[SHEET_PIECES] = TRUE;
  place (self, "piece", "shadow", level, 0);
  cover (self, level, 50, 40, 50, 56);
  for (guint i = 0; i < height; i++)
    {
      level.y = centre.y + damier_stack_get_level (height, i);
      place (self, side_ids[i < piece->prisoners ? other : piece->side], i > 0 ? edge : "edge",
             level, 0);
    }
  place (self, side_ids[piece->side], piece->is_king ? "king" : "man", level, 0);
  cover (self, level, 50, 40, 50, 56);

  if (is_counted)
    add_tally (self, piece->side, 1 + piece->guards, (DamierPoint){ centre.x + 56, centre.y - 12 });
  if (is_counted && piece->prisoners > 0)
    add_tally (self, other, piece->prisoners, (DamierPoint){ centre.x + 56, centre.y + 24 });
}

void
damier_artwork_add_sign (DamierArtwork *self, const char *id, int angle)
{
  int radius = angle != 0 ? 74 : 54;
  gboolean has_grown = g_str_has_suffix (id, "target") && self->look.cell < LEAST_CELL_FOR_DOTS;
  DamierPoint origin = { 0, 0 };

  self->uses[SHEET_SIGNS] = TRUE;
  cover (self, origin, radius, radius, radius, radius);
  g_string_append (self->body, has_grown ? "<g transform=\"scale(1.4)\">" : "<g>");
  place (self, "sign", id, origin, angle);
  g_string_append (self->body, "</g>\n");
}

static DamierPoint
towards (DamierPoint from, DamierPoint to, double distance)
{
  double share = distance / MAX (1, hypot (to.x - from.x, to.y - from.y));

  return (DamierPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static void
add_arrow_head (DamierArtwork *self, DamierPoint from, DamierPoint tip)
{
  place (self, "arrow", "head", tip,
         (int) lround (atan2 (tip.y - from.y, tip.x - from.x) * 180 / G_PI));
}

/* Where a route goes back the way it came, only a head can show that it went there. */
static gboolean
has_head (const DamierMove *move, guint i)
{
  return i == move->length - 1U || move->squares[i - 1] == move->squares[i + 1];
}

void
damier_artwork_add_arrow (DamierArtwork *self,
                          const DamierGeometry *geometry,
                          const DamierMove *move,
                          DamierArrowKind kind)
{
  static const char *const styles[DAMIER_N_ARROW_KINDS] = { "hint", "faint", "good", "bad" };
  DamierPoint points[DAMIER_MAX_ROUTE];

  if (move->length < 2)
    return;

  for (guint i = 0; i < move->length; i++)
    {
      points[i] = damier_geometry_get_centre (geometry, move->squares[i]);
      cover (self, points[i], ARROW_MARGIN, ARROW_MARGIN, ARROW_MARGIN, ARROW_MARGIN);
    }

  self->uses[SHEET_SIGNS] = TRUE;
  g_string_append_printf (self->body, "<g class=\"arrow %s\"><path class=\"shaft\" d=\"M",
                          styles[kind]);
  append_point (self, towards (points[0], points[1], 26));
  for (guint i = 1; i < move->length; i++)
    {
      g_string_append_c (self->body, 'L');
      append_point (self, towards (points[i], points[i - 1], has_head (move, i) ? ARROW_HEAD : 0));
    }
  g_string_append (self->body, "\"/>\n");
  for (guint i = 1; i < move->length; i++)
    if (has_head (move, i))
      add_arrow_head (self, points[i - 1], points[i]);
  g_string_append (self->body, "</g>\n");
}

/* The text of a resource ends with a NUL. */
static GBytes *
load (const char *name, const char *extension)
{
  g_autofree char *path = g_strdup_printf ("/art/%s.%s", name, extension);

  return g_resource_lookup_data (damier_art_get_resource (), path, 0, NULL);
}

/* The theme comes last, to overrule the sheets' own styles. */
static void
append_style (const DamierArtwork *self, GString *svg)
{
  g_autofree char *name = g_strconcat ("themes/", self->look.theme, NULL);
  g_autoptr (GBytes) theme = load (name, "css") ?: load ("themes/" DAMIER_DEFAULT_THEME, "css");

  g_string_append (svg, "<style>\n");
  for (Sheet sheet = 0; sheet < N_SHEETS; sheet++)
    if (self->uses[sheet])
      {
        g_autoptr (GBytes) style = load (sheet_names[sheet], "css");

        g_string_append (svg, g_bytes_get_data (style, NULL));
      }
  g_string_append_printf (svg, "%s</style>\n", (const char *) g_bytes_get_data (theme, NULL));
}

static void
append_sheet (GString *svg, Sheet sheet)
{
  g_autoptr (GBytes) bytes = load (sheet_names[sheet], "svg");
  const char *start = strstr (g_bytes_get_data (bytes, NULL), "<defs>");

  g_string_append_len (svg, start, strstr (start, "</svg>") - start);
}

GBytes *
damier_artwork_to_svg (const DamierArtwork *self)
{
  cairo_rectangle_int_t box = damier_artwork_get_bounds (self);
  GString *svg = g_string_new (NULL);

  g_string_append_printf (svg,
                          "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"%s\" "
                          "width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">\n",
                          self->look.is_dark ? "night" : "day", box.width, box.height, box.x, box.y,
                          box.width, box.height);
  append_style (self, svg);
  for (Sheet sheet = 0; sheet < N_SHEETS; sheet++)
    if (self->uses[sheet])
      append_sheet (svg, sheet);
  g_string_append_printf (svg, "%s</svg>\n", self->body->str);
  return g_string_free_to_bytes (svg);
}

gboolean
damier_artwork_render (const DamierArtwork *self, cairo_t *cr, GError **error)
{
  cairo_rectangle_int_t box = damier_artwork_get_bounds (self);
  RsvgRectangle viewport = { box.x, box.y, box.width, box.height };
  g_autoptr (GBytes) svg = damier_artwork_to_svg (self);
  RsvgHandle *handle =
      rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), error);
  gboolean is_drawn = handle != NULL && rsvg_handle_render_document (handle, cr, &viewport, error);

  g_clear_object (&handle);
  return is_drawn;
}
