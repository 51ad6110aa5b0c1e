/* Key files that carry a format version: reading them, and merging them. */

#pragma once

#include <glib.h>

#define DAMIER_KEY_FILE_LIMIT ((gsize) 16 << 20)

/* One with nothing but its version. */
GKeyFile *damier_key_file_new (void);

/* Fails with DAMIER_DISK_ERROR_DAMAGED or _NEWER. */
GKeyFile *damier_key_file_parse (GBytes *contents, GError **error);
GBytes *damier_key_file_write (GKeyFile *self);

/* Does to `self` what was done to `before` to get `after`. */
void damier_key_file_apply_changes (GKeyFile *self, GKeyFile *before, GKeyFile *after);

/* Moves the groups whose names start with `prefix` to a new key file. */
GKeyFile *damier_key_file_take_groups (GKeyFile *self, const char *prefix);
