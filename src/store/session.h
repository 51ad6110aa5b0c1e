/* What the library remembers from one launch to the next: the game on screen, where games came
 * from, and recent files. It is kept in a DamierProgress of its own. */

#pragma once

#include "store/document.h"
#include "store/progress.h"

/* A file that cannot be used is set aside, since nothing in it is worth a banner. */
DamierProgress *damier_session_new (const char *folder);

/* The name of the current document's file, or NULL. */
char *damier_session_get_current (DamierProgress *session);
void damier_session_set_current (DamierProgress *session, const char *name);

void damier_session_remember_origin (DamierProgress *session, DamierDocument *document);
void damier_session_recall_origin (DamierProgress *session, DamierDocument *document);
void damier_session_forget_origin (DamierProgress *session, const char *name);

/* The names of the files whose origin this is, the latest last. With a `place`, only those that
 * came from that game. */
GStrv damier_session_list_copies (DamierProgress *session, GFile *origin, const char *place);

/* URIs, the latest first. */
GStrv damier_session_list_recent (DamierProgress *session);
void damier_session_add_recent (DamierProgress *session, GFile *file);
void damier_session_remove_recent (DamierProgress *session, GFile *file);

/* The last file that a game was added to, or NULL. */
GFile *damier_session_get_added_to (DamierProgress *session);
void damier_session_set_added_to (DamierProgress *session, GFile *file);

/* The group whose "changed" tells that the recent files did. */
#define DAMIER_SESSION_RECENT "Recent"
