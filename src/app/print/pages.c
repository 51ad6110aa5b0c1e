#include "app/print/pages.h"

#define MARGIN 22.0 /* within the printable area */
#define GUTTER 22.0
#define FOOT_HEIGHT 22.0
#define INDENT 9.0
#define MAX_INDENTS 6

/* Of its column. A diamond leaves its corners empty, so it gets more. */
#define DIAGRAM_SHARE 0.72
#define MAX_DIAGRAM_SIZE 170.0
#define DIAMOND_GAIN 1.2

#define FIGURE_COLUMNS 2
#define FIGURE_ROWS 3
#define FIGURE_CAPTION_HEIGHT 46.0
#define FIGURE_CAPTION_LINES 2

typedef enum
{
  TEXT,
  DIAGRAM,
  FIGURE,
  NEW_PAGE,
} Kind;

typedef struct
{
  Kind kind;
  DamierPrintStyle style;
  guint indent;
  char *text;
  DamierPrintedBoard board; /* owns its arrows */
} Block;

/* A line of text, or else a board, in its place. */
typedef struct
{
  guint page;
  double x;
  double y;
  PangoLayoutLine *line;
  const DamierPrintedBoard *board;
  double size;
} Placed;

struct _DamierPages
{
  char *title;
  guint columns;
  GArray *blocks;

  PangoContext *pango;
  GPtrArray *layouts;
  GArray *placed;
  double width;
  double height;

  /* Where the next block goes. */
  guint page;
  guint column;
  guint figures; /* on this page */
  double top;    /* of the columns, under any title */
  double y;
};

static const struct
{
  const char *font;
  double space_above;
  double room_below; /* that it needs in its column, so as not to end it */
} styles[] = {
  [DAMIER_PRINT_TITLE] = { "Sans Bold 15", 0, 0 },
  [DAMIER_PRINT_HEADING] = { "Sans Bold 10.5", 10, 45 },
  [DAMIER_PRINT_STRONG] = { "Sans Bold 9", 5, 0 },
  [DAMIER_PRINT_PLAIN] = { "Sans 9", 3, 0 },
  [DAMIER_PRINT_ASIDE] = { "Sans Italic 8.5", 3, 0 },
};

static void
clear_block (gpointer data)
{
  Block *block = data;

  g_free (block->text);
  g_free ((gpointer) block->board.arrows);
}

DamierPages *
damier_pages_new (const char *title, guint columns)
{
  DamierPages *self = g_new0 (DamierPages, 1);

  self->title = g_strdup (title);
  self->columns = columns;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  self->placed = g_array_new (FALSE, FALSE, sizeof (Placed));
  self->layouts = g_ptr_array_new_with_free_func (g_object_unref);
  g_array_set_clear_func (self->blocks, clear_block);
  damier_pages_add_text (self, DAMIER_PRINT_TITLE, title, 0);
  return self;
}

void
damier_pages_free (DamierPages *self)
{
  g_array_unref (self->blocks);
  g_array_unref (self->placed);
  g_ptr_array_unref (self->layouts);
  g_clear_object (&self->pango);
  g_free (self->title);
  g_free (self);
}

const char *
damier_pages_get_title (const DamierPages *self)
{
  return self->title;
}

void
damier_pages_add_text (DamierPages *self, DamierPrintStyle style, const char *text, guint indent)
{
  if (text != NULL && *text != '\0')
    g_array_append_vals (self->blocks,
                         &(Block){ TEXT, style, MIN (indent, MAX_INDENTS), g_strdup (text) }, 1);
}

static void
add_board (DamierPages *self, Kind kind, const DamierPrintedBoard *board, const char *caption)
{
  Block block = { kind, kind == FIGURE ? DAMIER_PRINT_PLAIN : DAMIER_PRINT_ASIDE, 0,
                  g_strdup (caption ?: ""), *board };

  block.board.arrows = g_memdup2 (board->arrows, board->n_arrows * sizeof (DamierMove));
  g_array_append_val (self->blocks, block);
}

void
damier_pages_add_diagram (DamierPages *self, const DamierPrintedBoard *board, const char *caption)
{
  add_board (self, DIAGRAM, board, caption);
}

void
damier_pages_add_figure (DamierPages *self, const DamierPrintedBoard *board, const char *caption)
{
  add_board (self, FIGURE, board, caption);
}

void
damier_pages_start_page (DamierPages *self)
{
  g_array_append_vals (self->blocks, &(Block){ NEW_PAGE }, 1);
}

/* Laying out */

static double
divide_width (const DamierPages *self, guint parts)
{
  return (self->width - GUTTER * (parts - 1)) / parts;
}

static double
get_column_x (const DamierPages *self)
{
  return self->column * (divide_width (self, self->columns) + GUTTER);
}

static PangoLayout *
set_text (DamierPages *self, DamierPrintStyle style, const char *text, double width)
{
  PangoLayout *layout = pango_layout_new (self->pango);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (styles[style].font);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  g_ptr_array_add (self->layouts, layout);
  return layout;
}

static void
cut_to_lines (PangoLayout *layout, int lines)
{
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -lines);
}

static void
turn_page (DamierPages *self)
{
  self->page++;
  self->column = 0;
  self->figures = 0;
  self->top = self->y = 0;
}

static void
make_room (DamierPages *self, double height)
{
  if (self->y + height <= self->height || self->y == self->top)
    return;
  self->y = self->top;
  if (++self->column == self->columns)
    turn_page (self);
}

/* With `flows`, a line that does not fit goes on in the next column, and `x` counts from there. */
static void
place_lines (DamierPages *self, PangoLayout *layout, double x, gboolean flows)
{
  g_autoptr (PangoLayoutIter) each = pango_layout_get_iter (layout);

  do
    {
      PangoRectangle box;

      pango_layout_iter_get_line_extents (each, NULL, &box);
      if (flows)
        make_room (self, pango_units_to_double (box.height));
      g_array_append_vals (
          self->placed,
          &(Placed){
              self->page, x + (flows ? get_column_x (self) : 0) + pango_units_to_double (box.x),
              self->y + pango_units_to_double (pango_layout_iter_get_baseline (each) - box.y),
              pango_layout_iter_get_line_readonly (each) },
          1);
      self->y += pango_units_to_double (box.height);
    }
  while (pango_layout_iter_next_line (each));
}

static void
place_title (DamierPages *self, const Block *block)
{
  PangoLayout *layout = set_text (self, block->style, block->text, self->width);

  cut_to_lines (layout, 2);
  place_lines (self, layout, 0, FALSE);
  self->top = self->y += GUTTER / 2;
}

static void
place_text (DamierPages *self, const Block *block)
{
  double indent = block->indent * INDENT;

  if (self->y > self->top)
    self->y += styles[block->style].space_above;
  make_room (self, styles[block->style].room_below);
  place_lines (
      self, set_text (self, block->style, block->text, divide_width (self, self->columns) - indent),
      indent, TRUE);
}

static void
place_board (DamierPages *self, const Block *block, double x, double size)
{
  g_array_append_vals (self->placed, &(Placed){ self->page, x, self->y, NULL, &block->board, size },
                       1);
  self->y += size + 2;
}

static void
place_diagram (DamierPages *self, const Block *block)
{
  double width = divide_width (self, self->columns);
  double size = MIN (width * DIAGRAM_SHARE, MAX_DIAGRAM_SIZE) *
                (block->board.rules->is_diamond ? DIAMOND_GAIN : 1);
  PangoLayout *caption = set_text (self, block->style, block->text, width);
  int caption_height;

  pango_layout_set_alignment (caption, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (caption, NULL, &caption_height);
  if (self->y > self->top)
    self->y += GUTTER / 3;
  make_room (self, size + 2 + caption_height);
  place_board (self, block, get_column_x (self) + (width - size) / 2, size);
  place_lines (self, caption, 0, TRUE);
  self->y += GUTTER / 6;
}

static void
place_figure (DamierPages *self, const Block *block)
{
  double width = divide_width (self, FIGURE_COLUMNS);
  PangoLayout *caption = set_text (self, block->style, block->text, width);
  double height, size, x;
  guint row;

  if (self->figures == FIGURE_COLUMNS * FIGURE_ROWS)
    turn_page (self);
  height = (self->height - self->top) / FIGURE_ROWS;
  size = MIN (width, height - FIGURE_CAPTION_HEIGHT);
  x = (self->figures % FIGURE_COLUMNS) * (width + GUTTER);
  row = self->figures++ / FIGURE_COLUMNS;

  self->y = self->top + row * height;
  place_board (self, block, x + (width - size) / 2, size);
  pango_layout_set_alignment (caption, PANGO_ALIGN_CENTER);
  cut_to_lines (caption, FIGURE_CAPTION_LINES);
  place_lines (self, caption, x, FALSE);
}

static void
place_block (DamierPages *self, const Block *block)
{
  if (block->kind == NEW_PAGE)
    turn_page (self);
  else if (block->kind == FIGURE)
    place_figure (self, block);
  else if (block->kind == DIAGRAM)
    place_diagram (self, block);
  else if (block->style == DAMIER_PRINT_TITLE)
    place_title (self, block);
  else
    place_text (self, block);
}

static void
place_foot (DamierPages *self, guint n_pages)
{
  g_autofree char *text = g_strdup_printf ("%s · %u / %u", self->title, self->page + 1, n_pages);
  PangoLayout *layout = set_text (self, DAMIER_PRINT_ASIDE, text, self->width);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  self->y = self->height + FOOT_HEIGHT / 2;
  place_lines (self, layout, 0, FALSE);
}

guint
damier_pages_lay_out (DamierPages *self, PangoContext *pango, double width, double height)
{
  guint n_pages;

  g_set_object (&self->pango, pango);
  pango_context_set_round_glyph_positions (pango, FALSE);
  g_array_set_size (self->placed, 0);
  g_ptr_array_set_size (self->layouts, 0);
  self->width = width - 2 * MARGIN;
  self->height = height - MARGIN - FOOT_HEIGHT;
  turn_page (self);
  self->page = 0;

  for (guint i = 0; i < self->blocks->len; i++)
    place_block (self, &g_array_index (self->blocks, Block, i));
  n_pages = self->page + 1;
  for (self->page = 0; self->page < n_pages; self->page++)
    place_foot (self, n_pages);
  return n_pages;
}

void
damier_pages_draw (const DamierPages *self, cairo_t *cr, guint page)
{
  for (guint i = 0; i < self->placed->len; i++)
    {
      const Placed *placed = &g_array_index (self->placed, Placed, i);

      if (placed->page != page)
        continue;
      cairo_save (cr);
      cairo_translate (cr, MARGIN + placed->x, MARGIN + placed->y);
      cairo_set_source_rgb (cr, 0, 0, 0);
      cairo_move_to (cr, 0, 0);
      if (placed->line != NULL)
        pango_cairo_show_layout_line (cr, placed->line);
      else
        damier_diagram_draw (placed->board, cr, self->pango, placed->size);
      cairo_restore (cr);
    }
}
