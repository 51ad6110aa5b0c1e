/* Tells a screen reader of something that happened away from the focus. */

#pragma once

#include <gtk/gtk.h>

/* `widget` is any widget of the window. */
void damier_announce (GtkWidget *widget, const char *text);
