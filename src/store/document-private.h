/* What the library alone does to a document. */

#pragma once

#include "store/document.h"

#define DAMIER_GAMES_FOLDER "games"
#define DAMIER_DRAFTS_FOLDER "drafts"

/* A draft with a new name, not written yet. `folder` is the library's. */
DamierDocument *damier_document_new (const char *folder, DamierGame *game);

/* Reads a file of the library, unless writing it back would lose something. */
DamierDocument *
damier_document_load (const char *folder, const char *name, gboolean is_draft, GError **error);

/* A game that is in a spare folder, on its way back among the games. NULL if it cannot be read. */
DamierDocument *damier_document_recover (const char *folder, const char *spare);

/* Of its file. It changes when another program takes that file over. */
const char *damier_document_get_name (DamierDocument *self);
gboolean damier_document_is_draft (DamierDocument *self);

/* Whether it has a move or a comment. */
gboolean damier_document_is_worth_keeping (DamierDocument *self);

/* Gives a draft its place among the games. */
void damier_document_keep (DamierDocument *self);

/* `place` is the game's in that file: see store/place.h. */
void damier_document_set_origin (DamierDocument *self,
                                 GFile *origin,
                                 const char *place,
                                 gboolean is_edited);
void damier_document_set_place (DamierDocument *self, const char *place);
const char *damier_document_get_origin_place (DamierDocument *self);

/* Its origin no longer holds it as it is. */
void damier_document_leave_origin (DamierDocument *self);

/* Has a draft written even though nothing changed. */
void damier_document_touch (DamierDocument *self);

/* Whether its file has been written at all, and whether it has every change. */
gboolean damier_document_is_written (DamierDocument *self);
gboolean damier_document_is_settled (DamierDocument *self);

/* Whether a save to an outside file is on its way, which will change its origin. */
gboolean damier_document_is_saving_outside (DamierDocument *self);

/* Whether its file has every change, yet now holds something else. */
gboolean damier_document_is_outdated (DamierDocument *self);

gboolean damier_document_flush (DamierDocument *self);

/* Its file was deleted: whatever happens to it now goes to a draft. */
void damier_document_let_go (DamierDocument *self);
