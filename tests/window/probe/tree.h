/* Describes the widgets that are on screen, as JSON. */

#pragma once

#include <gtk/gtk.h>

/* An array with a tree for each mapped window, oldest first. */
void probe_tree_write (GString *json);

/* The widget on screen with that "address" in the tree, or NULL if it has gone. */
GtkWidget *probe_tree_find (const char *address);

/* The newest mapped window, or NULL. */
GtkWidget *probe_tree_get_top_window (void);
