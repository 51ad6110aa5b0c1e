/* Something to print: headings, paragraphs and diagrams, which it lays out on pages of any size.
 * It can be filled in any thread. Lengths are in points, and texts are never markup. */

#pragma once

#include "app/print/diagram.h"

typedef struct _DamierPages DamierPages;

typedef enum
{
  DAMIER_PRINT_TITLE,
  DAMIER_PRINT_HEADING,
  DAMIER_PRINT_STRONG,
  DAMIER_PRINT_PLAIN,
  DAMIER_PRINT_ASIDE,
} DamierPrintStyle;

/* The title stands at the foot of every page. Text flows through that many columns. */
DamierPages *damier_pages_new (const char *title, guint columns);
void damier_pages_free (DamierPages *self);
const char *damier_pages_get_title (const DamierPages *self);

/* NULL or an empty text adds nothing. */
void
damier_pages_add_text (DamierPages *self, DamierPrintStyle style, const char *text, guint indent);

/* With its caption under it, and the arrows copied. */
void
damier_pages_add_diagram (DamierPages *self, const DamierPrintedBoard *board, const char *caption);

/* One that takes a sixth of a page, in the order of reading. Only a new page may follow these. */
void
damier_pages_add_figure (DamierPages *self, const DamierPrintedBoard *board, const char *caption);

void damier_pages_start_page (DamierPages *self);

/* `pango` must count 72 units to an inch. Returns the number of pages. */
guint damier_pages_lay_out (DamierPages *self, PangoContext *pango, double width, double height);
void damier_pages_draw (const DamierPages *self, cairo_t *cr, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierPages, damier_pages_free)
