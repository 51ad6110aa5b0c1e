/* One row of a list of games: a saved game, or a game in a collection. Any thread may read it. */

#pragma once

#include "pdn/collection.h"
#include "pdn/date.h"

#define DAMIER_TYPE_LISTED_GAME (damier_listed_game_get_type ())
G_DECLARE_FINAL_TYPE (DamierListedGame, damier_listed_game, DAMIER, LISTED_GAME, GObject)

DamierListedGame *damier_listed_game_new (DamierCollection *collection, guint index);

/* Reads a saved game; it blocks. A file that cannot be read is listed too, with its problem. */
DamierListedGame *
damier_listed_game_read (GFile *folder, GFileInfo *info, const DamierDateHabits *habits);

/* What that `info` must hold. */
#define DAMIER_LISTED_GAME_ATTRIBUTES                                                              \
  "standard::name,time::modified,time::modified-usec,standard::size,unix::inode"

/* Whether the saved game's file is still the one that was read. */
gboolean damier_listed_game_is_fresh (DamierListedGame *self, GFileInfo *info);

/* Never NULL, but its `rules` may be. */
const DamierCollectionEntry *damier_listed_game_get_entry (DamierListedGame *self);
guint damier_listed_game_get_index (DamierListedGame *self);

/* Of a saved game's file. NULL and 0 in a collection. The time is in microseconds. */
const char *damier_listed_game_get_name (DamierListedGame *self);
gint64 damier_listed_game_get_modified (DamierListedGame *self);

/* Why it cannot be read whole or written back, translated, or NULL. */
const char *damier_listed_game_get_problem (DamierListedGame *self);

/* Of a saved game, as its tag is most likely meant. Zero when it has none, and in a collection. */
DamierDate damier_listed_game_get_date (DamierListedGame *self);

/* The first ply of its main line with that position, or -1. */
int damier_listed_game_find_ply (DamierListedGame *self, const DamierPosition *position);

/* NULL for a file that could not be read. */
DamierPdnRecord *damier_listed_game_read_record (DamierListedGame *self);

/* Of a game in a collection: see store/place.h. */
char *damier_listed_game_get_place (DamierListedGame *self);

/* For hash tables. A list of a collection's games makes a new object each time it is asked. */
guint damier_listed_game_hash (gconstpointer self);
gboolean damier_listed_game_equal (gconstpointer a, gconstpointer b);
