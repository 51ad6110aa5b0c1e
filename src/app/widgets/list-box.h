/* What GtkListBox gains only in GTK 4.12. */

#pragma once

#include <gtk/gtk.h>

static inline void
damier_list_box_empty (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
