/* How games get into and out of the window: dialogs, the command line, drops and the clipboard. */

#pragma once

#include "app/window.h"

/* Adds the actions win.open, win.open-uri, win.save, win.save-as and win.paste, and lets files
 * and text be dropped on the window. `recent` is a menu to keep filled with the recent files. */
void damier_files_install (DamierWindow *window, GMenu *recent);

/* One game goes to the board, many to the Games page; a fault gets a message. */
void damier_files_open (DamierWindow *window, GFile *file);

/* Keeps a menu filled with the recent files. */
void damier_files_track_recent (GMenu *menu);
