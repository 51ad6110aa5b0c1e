/* The one file of many games that is open. It is indexed in the background, follows the disk,
 * and is open again at the next launch.
 *
 * Signals: "search-changed", and "changed" for anything else that a getter below returns, or the
 * number of games indexed. */

#pragma once

#include "pdn/collection.h"
#include "store/progress.h"
#include "store/search.h"
#include "store/versions.h"

/* The group of the session that holds the search in it. Opening another file empties it. */
#define DAMIER_OPEN_COLLECTION_SEARCH "Search in Collection"

#define DAMIER_TYPE_OPEN_COLLECTION (damier_open_collection_get_type ())
G_DECLARE_FINAL_TYPE (DamierOpenCollection,
                      damier_open_collection,
                      DAMIER,
                      OPEN_COLLECTION,
                      GObject)

/* The library makes it. The last launch's file is read once the main loop is idle. */
DamierOpenCollection *damier_open_collection_new (const char *folder, DamierProgress *session);

/* `text` is what `file` holds. With no file, the text was pasted, and is kept in one of its own. */
void damier_open_collection_load (DamierOpenCollection *self, GFile *file, GBytes *text);
void damier_open_collection_close (DamierOpenCollection *self);

/* Reads the file again, and starts over if it has changed. It does so unasked where the system
 * tells of changes. */
void damier_open_collection_refresh (DamierOpenCollection *self);

/* The file that its games can be saved to. NULL for pasted games, and for a file on a server. */
GFile *damier_open_collection_get_file (DamierOpenCollection *self);

/* The versions that undo its deletions, kept until another file is opened. Pushing takes one, and
 * popping gives the latest, or NULL. */
void damier_open_collection_push_deletion (DamierOpenCollection *self, DamierVersion *version);
DamierVersion *damier_open_collection_pop_deletion (DamierOpenCollection *self);

/* Stops indexing; the games found so far stay. */
void damier_open_collection_stop (DamierOpenCollection *self);

/* NULL when nothing is open. */
const char *damier_open_collection_get_title (DamierOpenCollection *self);

/* NULL until the file has been read, too. */
DamierCollection *damier_open_collection_get_collection (DamierOpenCollection *self);
gboolean damier_open_collection_is_loading (DamierOpenCollection *self);

/* What its list is narrowed by. The query is copied, and the search is never NULL. */
void damier_open_collection_set_query (DamierOpenCollection *self,
                                       const DamierCollectionQuery *query);
DamierSearch *damier_open_collection_get_search (DamierOpenCollection *self);

/* Why it holds less than the whole file, translated, or NULL. */
const char *damier_open_collection_get_problem (DamierOpenCollection *self);

/* Whether the person is looking at it rather than at their own games. */
gboolean damier_open_collection_is_shown (DamierOpenCollection *self);
void damier_open_collection_set_shown (DamierOpenCollection *self, gboolean shown);
