/* What the layouts of the app ask of their children. */

#pragma once

#include <gtk/gtk.h>

static inline int
damier_measure_least (gpointer widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}
