/* Scrolling to a widget whose place is not known yet. */

#pragma once

#include <gtk/gtk.h>

/* Once it has been laid out, brings `widget` as near as it can to the top of its viewport. */
void damier_scroll_to (GtkWidget *widget, int margin);
