/* How a page or a dialog reaches the window that holds the four places. */

#pragma once

#include <gtk/gtk.h>

/* The window that holds a widget, or owns the dialog that does. NULL if there is none. */
GtkWindow *damier_main_window_of (gpointer widget);

/* Goes to "play", "learn", "puzzles" or "games", and gives it the focus. */
void damier_show_place (gpointer widget, const char *place);
