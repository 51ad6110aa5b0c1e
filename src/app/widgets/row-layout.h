/* A layout that gives all children the same size: in one row where that fits, and otherwise in two.
 * Unlike a flow box, it never leaves one child alone on a row. The gaps are one pixel wide. */

#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *damier_row_layout_new (void);
