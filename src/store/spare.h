/* Where a game goes while its own file cannot be written: a folder under $XDG_STATE_HOME, or else
 * under /var/tmp, which is often another disk and outlasts a restart. `folder` is the library's,
 * and `name` that of the game's file. All of this blocks. */

#pragma once

#include <gio/gio.h>

gboolean damier_spare_write (const char *folder, const char *name, GBytes *contents);
void damier_spare_remove (const char *folder, const char *name);

/* The paths of the games that are kept so. */
GStrv damier_spare_list (const char *folder);
