/* Brings back what a file held before Damier wrote to it. `window` is the main one. */

#pragma once

#include <gtk/gtk.h>

#include "store/library.h"

/* The dialog that lists the earlier versions of files. */
void damier_restoring_present (GtkWindow *window, DamierLibrary *library);

/* Tells the news of a write, with Undo if there is a `version`, which it takes. */
void damier_restoring_tell (GtkWindow *window,
                            DamierLibrary *library,
                            const char *news,
                            DamierVersion *version);

/* Puts back the game deleted last from the open file, if there is one. */
void damier_restoring_undo_deletion (GtkWidget *widget, DamierLibrary *library);
