/* The one way in which Damier changes a file of games outside its own folder. What the file held is
 * kept first: see store/versions.h. `folder` is the library's. */

#pragma once

#include "store/versions.h"

typedef enum
{
  DAMIER_WRITE_GAME, /* in the stead of the game at a place */
  DAMIER_WRITE_END,  /* after the games that are there */
  DAMIER_WRITE_FILE, /* in the stead of all */
} DamierWriteMode;

typedef struct
{
  char *place;            /* of the game written: see store/place.h */
  DamierVersion *version; /* what the file held, if it was there and has changed */
  gboolean is_new;        /* there was no file */
} DamierWritten;

void damier_written_free (DamierWritten *self);

/* Blocks. A missing file is made. `place` is for DAMIER_WRITE_GAME, which fails as damier_splice()
 * does, and deletes the game if there is no `pdn`. */
DamierWritten *damier_outside_write (const char *folder,
                                     GFile *file,
                                     DamierWriteMode mode,
                                     const char *place,
                                     const char *pdn,
                                     GError **error);

/* The source object of these two is the file. */
void damier_outside_delete_async (const char *folder,
                                  GFile *file,
                                  const char *place,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Puts a version back. What it replaces becomes a version in its turn.
 *
 * With the version that an addition, a replacement or a deletion returned, this is an undo. If the
 * file has changed since, only a deleted game goes back in; the rest fails with
 * DAMIER_DISK_ERROR_CHANGED. */
void damier_outside_restore_async (const char *folder,
                                   const DamierVersion *version,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
DamierWritten *damier_outside_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierWritten, damier_written_free)
