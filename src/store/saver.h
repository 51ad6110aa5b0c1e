/* Keeps one file up to date with something that changes on the main thread. Writes happen in
 * another thread, one at a time; changes that come meanwhile make one more write. A failed write
 * is tried again until it works. A file that another program changed is never overwritten. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  /* A copy of what there is to save, that another thread may have. */
  gpointer (*take_snapshot) (gpointer owner);

  /* In that thread: turns the snapshot into the file's contents, and frees it. */
  GBytes *(*render) (gpointer snapshot);

  /* After each attempt. DAMIER_DISK_ERROR_CHANGED is not tried again: the owner must retarget.
   * `had_vanished`: the file was gone, and has been written anew. */
  void (*report) (gpointer owner, const GError *error, gboolean had_vanished);
} DamierSaverFuncs;

#define DAMIER_TYPE_SAVER (damier_saver_get_type ())
G_DECLARE_FINAL_TYPE (DamierSaver, damier_saver, DAMIER, SAVER, GObject)

/* The owner is kept alive while a write is on its way. */
DamierSaver *damier_saver_new (gpointer owner, const DamierSaverFuncs *funcs);

/* The file, and the fingerprint of what it now holds (NULL: it isn't there). With no `path`,
 * nothing is saved. A write on its way to the old file is done again. */
void damier_saver_set_target (DamierSaver *self, const char *path, const char *fingerprint);

/* From now on, what cannot be written goes to a spare folder of that library: see store/spare.h.
 * NULL puts an end to it. */
void damier_saver_set_spare (DamierSaver *self, const char *folder);

/* Whether the last write failed, and went to the spare folder. */
gboolean damier_saver_is_spared (DamierSaver *self);

const char *damier_saver_get_fingerprint (DamierSaver *self);

/* Says that there is something new to save. */
void damier_saver_request (DamierSaver *self);

/* Whether the disk has all that was requested. */
gboolean damier_saver_is_settled (DamierSaver *self);

/* Saves now and waits. Returns whether that settled it. */
gboolean damier_saver_flush (DamierSaver *self);
