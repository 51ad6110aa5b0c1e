/* The folder of saved games, and which of them is on screen. Making one scans nothing: a
 * DamierCatalog lists it. A saved game goes by the name of its file.
 *
 * Signals:
 *   "changed"           a file among the games was written, deleted or brought back
 *   "problems-changed"  its own problem, or that of a document, or whether that is at risk */

#pragma once

#include "store/document.h"
#include "store/open-collection.h"
#include "store/progress.h"

#define DAMIER_TYPE_LIBRARY (damier_library_get_type ())
G_DECLARE_FINAL_TYPE (DamierLibrary, damier_library, DAMIER, LIBRARY, GObject)

/* `folder` is $XDG_DATA_HOME/damier. It is made when there is something to save. */
DamierLibrary *damier_library_new (const char *folder);

const char *damier_library_get_folder (DamierLibrary *self);
GFile *damier_library_get_games_folder (DamierLibrary *self);
DamierOpenCollection *damier_library_get_open_collection (DamierLibrary *self);

/* For store/session.h. */
DamierProgress *damier_library_get_session (DamierLibrary *self);

/* All that return a document return a reference, unless their name says "get". */

/* The document that was current when the program last ended, now current again. NULL on a first
 * launch, or when it cannot be read, which the library's problem then says. A game that could not
 * be saved then, and was kept somewhere else, comes first. */
DamierDocument *damier_library_resume (DamierLibrary *self);

/* A document for a game that starts here. It joins the games once it has a move. */
DamierDocument *damier_library_add (DamierLibrary *self, DamierGame *game);

/* A document for the game at a place of a file, which Save then writes to. It joins the games once
 * it is edited. If one of the games is the same as that one, it serves. If one came from it but
 * differs, `other` receives its name. */
DamierDocument *damier_library_borrow_file (DamierLibrary *self,
                                            DamierGame *game,
                                            GFile *origin,
                                            const char *place,
                                            gboolean is_alone,
                                            char **other);

/* The latest of the games that came from that place, if it has edits that the file lacks. */
DamierDocument *damier_library_open_edited (DamierLibrary *self, GFile *origin, const char *place);

/* For a game of the open file that cannot be saved back there: it knows only its place. */
DamierDocument *
damier_library_borrow_placed (DamierLibrary *self, DamierGame *game, const char *place);

/* The file has lost the game at `place`, or with no place all that it held. If the current game was
 * there, it now counts as edited. */
void damier_library_note_loss (DamierLibrary *self, GFile *file, const char *place);

/* Fails for a file that is damaged, newer, or holds several games. */
DamierDocument *damier_library_open (DamierLibrary *self, const char *name, GError **error);

/* The document that now stands for one that has left the board: itself, unless its game has been
 * opened again since. */
DamierDocument *damier_library_reopen (DamierLibrary *self, DamierDocument *document);

/* The window calls this for each document that it shows. */
void damier_library_set_current (DamierLibrary *self, DamierDocument *document);
gboolean damier_library_is_current (DamierLibrary *self, const char *name);

/* A game's title is its Event tag. */
gboolean
damier_library_rename (DamierLibrary *self, const char *name, const char *title, GError **error);
gboolean
damier_library_duplicate (DamierLibrary *self, const char *name, const char *title, GError **error);

/* Deleted games can be brought back until the library is finalized, the last deletion first. Both
 * happen in the background, in the order asked; but a deleted game is no longer current at once. */
void damier_library_delete_async (DamierLibrary *self,
                                  const char *const *names,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
void damier_library_undelete_async (DamierLibrary *self,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

/* Finishes either: how many games it moved, even with an error. */
guint damier_library_delete_finish (GAsyncResult *result, GError **error);

/* Why the last game could not be resumed, or NULL. */
const char *damier_library_get_problem (DamierLibrary *self);
void damier_library_dismiss_problem (DamierLibrary *self);

/* A document with a problem, or NULL: one at risk if there is any. It need not be on screen. */
DamierDocument *damier_library_get_troubled (DamierLibrary *self);

/* Waits until all is on the disk: for quitting. FALSE if it could not be. */
gboolean damier_library_flush (DamierLibrary *self);
