/* The one file of many games that is open. It is indexed in the background, and is open again at
 * the next launch.
 *
 * Signal "changed": anything that a getter below returns, or the number of games indexed. */

#pragma once

#include "pdn/collection.h"
#include "store/progress.h"

/* The group of the session that holds the search in it. Opening another file empties it. */
#define DAMIER_SHELF_SEARCH "Search in Collection"

#define DAMIER_TYPE_SHELF (damier_shelf_get_type ())
G_DECLARE_FINAL_TYPE (DamierShelf, damier_shelf, DAMIER, SHELF, GObject)

/* The library makes it. The last launch's file is read once the main loop is idle. */
DamierShelf *damier_shelf_new (const char *folder, DamierProgress *session);

/* `text` is what `file` holds. With no file, the text was pasted, and is kept in one of its own. */
void damier_shelf_open (DamierShelf *self, GFile *file, GBytes *text);
void damier_shelf_close (DamierShelf *self);

/* Stops indexing; the games found so far stay. */
void damier_shelf_stop (DamierShelf *self);

/* NULL when nothing is open. */
const char *damier_shelf_get_title (DamierShelf *self);

/* NULL until the file has been read, too. */
DamierCollection *damier_shelf_get_collection (DamierShelf *self);
gboolean damier_shelf_is_loading (DamierShelf *self);

/* Why it holds less than the whole file, translated, or NULL. */
const char *damier_shelf_get_problem (DamierShelf *self);

/* Whether the person is looking at it rather than at their own games. */
gboolean damier_shelf_is_shown (DamierShelf *self);
void damier_shelf_set_shown (DamierShelf *self, gboolean shown);
