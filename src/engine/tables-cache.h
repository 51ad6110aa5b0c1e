/* The file that keeps a set of solved endgames: its values, then their MD5. */

#pragma once

#include <gio/gio.h>

/* Maps the file once it has checked it. NULL when it is missing or damaged, or on cancelling. */
GBytes *damier_tables_cache_map (const char *path, gsize size, GCancellable *cancellable);

/* Replaces the file whole, so that a process that has mapped the old one is not disturbed. */
gboolean damier_tables_cache_write (const char *path,
                                    GBytes *values,
                                    GCancellable *cancellable,
                                    GError **error);
