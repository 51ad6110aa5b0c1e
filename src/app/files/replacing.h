/* The question that the file dialog cannot ask, since it does not know what a file holds. */

#pragma once

#include <gtk/gtk.h>

#include "store/outside.h"

typedef void (*DamierModeChosen) (GtkWindow *window, DamierWriteMode mode, gpointer data);

/* If the file holds games, asks whether to add to them or to replace them. `callback` is not called
 * if the person cancels; `destroy` always is. */
void damier_replacing_ask (GtkWindow *window,
                           GFile *file,
                           DamierModeChosen callback,
                           gpointer data,
                           GDestroyNotify destroy);
