/* Labels that wrap, and may hold a user's own words. */

#pragma once

#include <gtk/gtk.h>

/* Leaves out the blanks that end a line: with them, GTK gives a label two different minimum widths.
 * NULL is no text. */
void damier_set_trimmed_text (GtkLabel *label, const char *text);

/* The same, for the rows of a list. The label may break inside words only if one is longer than
 * `room` characters, because GTK then takes several times as long to measure it. */
void damier_set_wrapped_text (GtkLabel *label, const char *text, guint room);
