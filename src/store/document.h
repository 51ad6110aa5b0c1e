/* A game that saves itself at every change, and knows the outside file it came from, if any.
 * A DamierLibrary makes them. Until it is worth a place among the games, it is kept as a draft.
 *
 * Property "problem": what went wrong with its file, translated, or NULL.
 * Signal "saved": its file was written, or its origin. */

#pragma once

#include <gio/gio.h>

#include "model/game.h"
#include "store/outside.h"

#define DAMIER_TYPE_DOCUMENT (damier_document_get_type ())
G_DECLARE_FINAL_TYPE (DamierDocument, damier_document, DAMIER, DOCUMENT, GObject)

/* The same game for the document's whole life. */
DamierGame *damier_document_get_game (DamierDocument *self);

/* The outside file that Save writes to, or NULL. */
GFile *damier_document_get_origin (DamierDocument *self);

/* Whether it has an origin, with no edit made since that was read or written. */
gboolean damier_document_is_in_origin (DamierDocument *self);

/* Whether it has an origin that lacks its latest edits, and that no save is on its way to. */
gboolean damier_document_is_ahead_of_origin (DamierDocument *self);

const char *damier_document_get_problem (DamierDocument *self);

/* Whether the problem is only news: nothing is failing now, and it can be dismissed. */
gboolean damier_document_can_dismiss_problem (DamierDocument *self);
void damier_document_dismiss_problem (DamierDocument *self);

/* Whether it has moves or notes that are in no file, because saving fails. */
gboolean damier_document_is_at_risk (DamierDocument *self);

/* Whether, saving having failed, it is kept somewhere else, from where the next launch takes it. */
gboolean damier_document_is_spared (DamierDocument *self);

/* Writes the game to an outside file, which becomes its origin. DAMIER_WRITE_GAME is for its
 * origin, and fails with DAMIER_DISK_ERROR_CHANGED if the game there is not as the document last
 * saw it. Any other failure also becomes the document's problem. */
void damier_document_save_async (DamierDocument *self,
                                 GFile *file,
                                 DamierWriteMode mode,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
DamierWritten *
damier_document_save_finish (DamierDocument *self, GAsyncResult *result, GError **error);
