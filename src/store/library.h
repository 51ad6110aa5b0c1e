/* The folder of saved games, and which of them is on screen. Making one scans nothing. */

#pragma once

#include "store/document.h"

#define DAMIER_TYPE_LIBRARY (damier_library_get_type ())
G_DECLARE_FINAL_TYPE (DamierLibrary, damier_library, DAMIER, LIBRARY, GObject)

/* `folder` is $XDG_DATA_HOME/damier. It is made when there is something to save. */
DamierLibrary *damier_library_new (const char *folder);

/* The document that was current when the program last ended, now current again. NULL on a first
 * launch, or when it cannot be read, which the library's problem then says. Returns a reference. */
DamierDocument *damier_library_resume (DamierLibrary *self);

/* A document for a game that starts here. It joins the games once it has a move. */
DamierDocument *damier_library_add (DamierLibrary *self, DamierGame *game);

/* The window calls this for each document that it shows. */
void damier_library_set_current (DamierLibrary *self, DamierDocument *document);

/* Waits until all is on the disk: for quitting. FALSE if it could not be. */
gboolean damier_library_flush (DamierLibrary *self);
