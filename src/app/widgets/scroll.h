/* Scrolling that GTK does not do by itself. */

#pragma once

#include <gtk/gtk.h>

/* Once it has been laid out, brings `widget` as near as it can to the top of its viewport. */
void damier_scroll_to (GtkWidget *widget, int margin);

/* The same, but no further than it takes to show all of `widget`, or else its top. */
void damier_scroll_into_view (GtkWidget *widget);

/* Takes the viewport that holds `widget`, if any, back to its top at once. */
void damier_scroll_back (GtkWidget *widget);
