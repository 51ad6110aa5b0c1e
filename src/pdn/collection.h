/* A text of many games, with a compact index to list and search them. Any thread may call any
 * function, even while the index is being built: it then answers for the games indexed so far.
 *
 * Signal:
 *   "grown"  more games are indexed; emitted in the main context of
 * damier_collection_index_async(), early for the first games, then about ten times a second, and
 * once at the end */

#pragma once

#include <gio/gio.h>

#include "pdn/record.h"

#define DAMIER_TYPE_COLLECTION (damier_collection_get_type ())
G_DECLARE_FINAL_TYPE (DamierCollection, damier_collection, DAMIER, COLLECTION, GObject)

/* What a list shows of a game. It and its texts live as long as the collection, and never change.
 * A text is NULL where the file has none. */
typedef struct
{
  const DamierRules *rules; /* NULL when the game cannot be shown: `fault` says why */
  const char *players[2];   /* by DamierSide */
  const char *event;
  const char *date;        /* as written: "1841-??-??" */
  const char *fault;       /* the first one, translated and with its place */
  const char *opening;     /* its name: see model/openings.h */
  DamierPosition position; /* at the end of the main line, or at the start of a problem */
  gboolean is_problem;
  DamierResult result;
  guint plies;
  guint levels[2]; /* by DamierSide: see damier_game_get_level() */
} DamierCollectionEntry;

/* Each field that is not zero narrows a search. */
typedef struct
{
  const char
      *words; /* each is in a player, the event, the opening or the date, or names that date */
  const DamierRules *rules;       /* games of these rules */
  guint results;                  /* a bit, 1 << DamierResult, for each result that is wanted */
  const DamierPosition *position; /* stands on the main line; needs `rules` */
  const char *player;             /* one of the two, however the name is written: see pdn/name.h */
  guint sides; /* a bit, 1 << DamierSide, for each colour that `player` may have */
} DamierCollectionQuery;

/* A move that was played from a position, and how those games ended. */
typedef struct
{
  DamierMove move;
  guint games;
  guint results[DAMIER_RESULT_DRAW + 1]; /* by DamierResult */
} DamierCollectionMove;

/* `text` comes from pdn/text.h or pdn/paste.h. The collection is empty until it is indexed. */
DamierCollection *damier_collection_new (GBytes *text);

/* For a person's own games, whose set-up positions were played and not composed. Before indexing.
 */
void damier_collection_ignore_problems (DamierCollection *self);

/* Call one of these, once. After an error or a cancellation, the games indexed so far stay. */
gboolean
damier_collection_index (DamierCollection *self, GCancellable *cancellable, GError **error);
void damier_collection_index_async (DamierCollection *self,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean
damier_collection_index_finish (DamierCollection *self, GAsyncResult *result, GError **error);

/* From 0 to 1. */
double damier_collection_get_progress (DamierCollection *self);
guint damier_collection_get_n_games (DamierCollection *self);

/* `index` counts from 0. */
const DamierCollectionEntry *damier_collection_get_entry (DamierCollection *self, guint index);

/* The text, and where in it the reader starts on that game. */
GBytes *damier_collection_get_text (DamierCollection *self);
gsize damier_collection_get_offset (DamierCollection *self, guint index);

/* Reads that game anew from the text. */
DamierPdnRecord *damier_collection_read_game (DamierCollection *self, guint index);

/* The guint indexes of the games that match, ascending. */
GArray *damier_collection_search (DamierCollection *self, const DamierCollectionQuery *query);

/* The first ply at which `position` stands on that game's main line, or -1. */
int
damier_collection_find_ply (DamierCollection *self, guint index, const DamierPosition *position);

/* The DamierCollectionMoves played from the query's position, which it must have, on the main lines
 * of the games that match. The most played come first. */
GArray *damier_collection_list_moves (DamierCollection *self, const DamierCollectionQuery *query);
