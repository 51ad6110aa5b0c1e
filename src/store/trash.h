/* The deleted games, which can be brought back. Another thread moves their files, in the order in
 * which it is asked. Each task returns TRUE, or the first error. */

#pragma once

#include <gio/gio.h>

typedef struct _DamierTrash DamierTrash;

DamierTrash *damier_trash_new (const char *games_folder, const char *trash_folder);
void damier_trash_free (DamierTrash *self);

/* Stops at an error. */
void damier_trash_delete (DamierTrash *self, const char *const *names, GTask *task);

/* Brings back the last games that were deleted together, if any are left. */
void damier_trash_restore (DamierTrash *self, GTask *task);

/* How many games a finished task moved. */
guint damier_trash_count_moved (GTask *task);

/* Until all that was asked is done. */
void damier_trash_wait (DamierTrash *self);
