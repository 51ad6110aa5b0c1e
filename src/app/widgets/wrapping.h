/* Labels in the rows of a list, which must be quick to measure. */

#pragma once

#include <gtk/gtk.h>

/* Sets the text of a label that wraps. It may break inside words only if one is longer than `room`
 * characters, because GTK then takes several times as long to measure it. */
void damier_set_wrapped_text (GtkLabel *label, const char *text, guint room);
