/* Tab order in a page that chooses which of its widgets gets the focus first. */

#pragma once

#include <adwaita.h>

/* The `focus` method for an AdwBin that has its own `grab_focus`. GTK's would call that whenever
 * Tab comes in or Shift+Tab tries to go out, which skips widgets and traps the keyboard. */
static inline gboolean
damier_focus_inside (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

/* The `grab_focus` method for an AdwBin whose child is to get the focus. */
static inline gboolean
damier_grab_focus_in_bin (GtkWidget *bin)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (bin));
}
