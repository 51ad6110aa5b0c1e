/* A style class that follows a state. */

#pragma once

#include <gtk/gtk.h>

static inline void
damier_set_style_class (gpointer widget, const char *name, gboolean has)
{
  if (has)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}
