/* Opening a dialog on a small screen. */

#pragma once

#include <gtk/gtk.h>

/* Presents it, no larger than the window that it is transient for. */
void damier_dialog_present (GtkWindow *dialog);
