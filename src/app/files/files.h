/* How games get into and out of a window: dialogs, the command line, drops and the clipboard. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

#define DAMIER_TYPE_FILES (damier_files_get_type ())
G_DECLARE_FINAL_TYPE (DamierFiles, damier_files, DAMIER, FILES, GObject)

/* Adds the actions win.open, win.open-uri, win.save, win.save-as, win.add-to-file, win.print,
 * win.restore-file and win.paste, and lets files and text be dropped on the window, which owns the
 * result. */
DamierFiles *damier_files_new (GtkApplicationWindow *window);
void damier_files_set_context (DamierFiles *self, DamierContext *context);

/* One game goes to the board, many to the Games page; a fault gets a message. */
void damier_files_open (DamierFiles *self, GFile *file);

/* Keeps a menu filled with the recent files. */
void damier_files_track_recent (DamierContext *context, GMenu *menu);
