/* Whole files, read and replaced safely. These block, so keep them off the main thread. An error's
 * message is the bare cause, such as "No space left on device": the caller names the file. */

#pragma once

#include <gio/gio.h>

#define DAMIER_DISK_ERROR (damier_disk_error_quark ())

typedef enum
{
  DAMIER_DISK_ERROR_CHANGED, /* by another program */
  DAMIER_DISK_ERROR_DAMAGED,
  DAMIER_DISK_ERROR_NEWER,
} DamierDiskError;

GQuark damier_disk_error_quark (void);

/* Refuses, without waiting, what is not a regular file or is longer than `limit`. */
GBytes *damier_disk_read (const char *path, gsize limit, GError **error);

/* Whatever happens, the file is afterwards the old one or the new one, whole. Links are followed
 * and permissions kept. */
gboolean damier_disk_write (const char *path, GBytes *contents, GError **error);

/* Tells one content from another, whatever was done to a file's dates. */
char *damier_disk_fingerprint (GBytes *contents);

/* Whether writing `path` destroys nothing: it is missing, or holds what `fingerprint` stands for.
 * A NULL fingerprint stands for no file. `missing` may be NULL. */
gboolean damier_disk_check_unchanged (const char *path,
                                      const char *fingerprint,
                                      gboolean *missing,
                                      GError **error);

gboolean damier_disk_make_parents (const char *path, GError **error);
gboolean damier_disk_rename (const char *from, const char *to, GError **error);

/* Removes the file if it is what a write left behind when the program was killed, long ago. */
void damier_disk_remove_if_leftover (const char *path);

/* Fails for a file that has none, such as one on a server that is not mounted. */
const char *damier_disk_get_path (GFile *file, GError **error);

/* Its name without its folder, for a person to read. Does not block. */
char *damier_disk_get_display_name (GFile *file);

/* The names in a folder: none if it cannot be read. */
GStrv damier_disk_list (const char *folder);
