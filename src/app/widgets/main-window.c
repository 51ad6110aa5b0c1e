#include "app/widgets/main-window.h"

GtkWindow *
damier_main_window_of (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window != NULL && !GTK_IS_APPLICATION_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  return window;
}

void
damier_show_place (gpointer widget, const char *place)
{
  gtk_widget_activate_action (GTK_WIDGET (damier_main_window_of (widget)), "win.show-place", "s",
                              place);
}
