/* A list of any length, for a GtkScrolledWindow. It has widgets only for the rows in view, and
 * fills them again as it scrolls. GtkListView builds and measures 200 rows whatever is in view,
 * which takes from a third of a second to several. */

#pragma once

#include <gtk/gtk.h>

#include "app/widgets/list-layout.h"

#define DAMIER_TYPE_LONG_LIST (damier_long_list_get_type ())
G_DECLARE_FINAL_TYPE (DamierLongList, damier_long_list, DAMIER, LONG_LIST, GtkWidget)

typedef struct
{
  GtkWidget *(*create) (gpointer owner);
  void (*fill) (gpointer owner, GtkWidget *row, guint index);
} DamierRowFuncs;

/* Call it once. The owner outlives the list. */
void damier_long_list_set_rows (DamierLongList *self, const DamierRowFuncs *funcs, gpointer owner);

guint damier_long_list_get_n_rows (DamierLongList *self);

/* A removed row that has the focus stays until the focus leaves, or until it is renumbered. */
void damier_long_list_splice (DamierLongList *self, guint position, guint removed, guint added);
void damier_long_list_renumber (DamierLongList *self, GtkWidget *row, guint index);

/* For when what the rows show has changed. */
void damier_long_list_refill (DamierLongList *self);

/* No further than it takes. The row then stays in view, whatever becomes of the list's size, until
 * the person scrolls. */
void damier_long_list_scroll_to (DamierLongList *self, guint index);

/* A row that is out of view lasts until the next frame, or as long as it has the focus. */
GtkWidget *damier_long_list_get_row (DamierLongList *self, guint index);

/* DAMIER_NO_ROW for NULL, and for a row that was removed. */
guint damier_long_list_get_index (DamierLongList *self, GtkWidget *row);
