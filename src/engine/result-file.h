/* The file that keeps one slice of results, in blocks that each carry a checksum. Its layout is in
 * docs/development/engine.md. */

#pragma once

#include "engine/result-code.h"

#include <gio/gio.h>

typedef struct _DamierResultFile DamierResultFile;
typedef struct _DamierResultDraft DamierResultDraft;

/* Checks every block. NULL when the file is missing or damaged. */
DamierResultFile *damier_result_file_open (const char *path, guint32 n_words);
void damier_result_file_close (DamierResultFile *self);

/* The most plies that a win of the slice takes to make progress. */
guint damier_result_file_get_longest (const DamierResultFile *self);

/* Reads the block's first `n_words`, from any thread. FALSE when it has been damaged since. */
gboolean damier_result_file_read (const DamierResultFile *self,
                                  guint32 block,
                                  DamierResultWord *words,
                                  guint n_words);

/* Deletes the file, and any draft that a kill left. */
void damier_result_file_remove (const char *path);

/* A file that is being put together in memory. */
DamierResultDraft *damier_result_draft_new (const char *path, guint32 n_words);
void damier_result_draft_free (DamierResultDraft *self);

/* The next word, of which only the positions in `wanted` are kept. */
void damier_result_draft_add (DamierResultDraft *self, DamierResultWord word, guint32 wanted);
void damier_result_draft_set_longest (DamierResultDraft *self, guint plies);

/* Replaces the file whole, once it has all its words. */
gboolean damier_result_draft_save (DamierResultDraft *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierResultDraft, damier_result_draft_free)
