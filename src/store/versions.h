/* What the person's own files held before Damier wrote to them. Each version is a folder of
 * replaced/, with a copy of the file. `folder` is the library's. All of this blocks. */

#pragma once

#include <gio/gio.h>

/* Each kind has room of its own, so that saving often does not push out a file that was replaced.
 */
typedef enum
{
  DAMIER_VERSION_BEFORE_EDIT,
  DAMIER_VERSION_BEFORE_REPLACEMENT,
} DamierVersionKind;

typedef struct
{
  char *folder; /* its own */
  GFile *file;  /* that it is a version of */
  gint64 time;  /* when it was replaced, in microseconds */
  DamierVersionKind kind;

  /* For undoing the write that has just made it. Neither is stored. */
  char *successor; /* the fingerprint of what was written */
  char *deleted;   /* the place of the game that it deleted, or NULL */
} DamierVersion;

DamierVersion *damier_version_copy (const DamierVersion *self);
void damier_version_free (DamierVersion *self);
GBytes *damier_version_read (const DamierVersion *self, GError **error);

/* Of DamierVersions, the latest first. */
GPtrArray *damier_versions_list (const char *folder);

/* Waits for other writers, and mends a file that was being overwritten when the program was killed.
 * Returns a lock, to be held from the reading of a file until it has been written. */
int damier_versions_lock (const char *folder);
void damier_versions_unlock (int lock);

/* Keeps `old`, which is what the file holds, then writes `contents`. The file keeps its owner, its
 * attributes and its links. */
DamierVersion *damier_versions_write (const char *folder,
                                      GFile *file,
                                      GBytes *old,
                                      GBytes *contents,
                                      DamierVersionKind kind,
                                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierVersion, damier_version_free)
