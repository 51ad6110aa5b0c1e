/* Whole files, read and replaced safely. These block, so keep them off the main thread. An error's
 * message is the bare cause, such as "No space left on device": the caller names the file. */

#pragma once

#include <gio/gio.h>

#define DAMIER_DISK_ERROR (damier_disk_error_quark ())

/* More than any file that Damier reads. */
#define DAMIER_DISK_LIMIT ((gsize) 1 << 29)

typedef enum
{
  DAMIER_DISK_ERROR_CHANGED, /* by another program */
  DAMIER_DISK_ERROR_DAMAGED,
  DAMIER_DISK_ERROR_NEWER,
  DAMIER_DISK_ERROR_IRREPLACEABLE,
} DamierDiskError;

GQuark damier_disk_error_quark (void);

/* Refuses, without waiting, what is not a regular file or is longer than `limit`. */
GBytes *damier_disk_read (const char *path, gsize limit, GError **error);

/* Whatever happens, the file is afterwards the old one or the new one, whole. Links are followed
 * and permissions kept. */
gboolean damier_disk_write (const char *path, GBytes *contents, GError **error);

/* The same, but fails with DAMIER_DISK_ERROR_IRREPLACEABLE if the file would lose its owner, an
 * attribute or a hard link, or if its folder allows no other file to take its place. */
gboolean damier_disk_write_faithfully (const char *path, GBytes *contents, GError **error);

/* Writes into the file itself. If that stops on the way, the file is no shorter than it was, and
 * each of its bytes is the old one or the new one. */
gboolean damier_disk_overwrite (const char *path, GBytes *contents, GError **error);

/* Whether both exist and are one file, under whatever names. */
gboolean damier_disk_is_same_file (GFile *a, GFile *b);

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
