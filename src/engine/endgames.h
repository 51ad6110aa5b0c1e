/* What a game with endgame tables gives DamierTables: where a position's byte is, and how all are
 * solved. */

#pragma once

#include "engine/tables.h"

/* A byte is this for a draw. Otherwise it is one more than the plies to the end: an odd number of
 * plies when the player to move wins, an even number when he loses. */
#define DAMIER_ENDGAME_DRAW 0

/* An ending beyond the tables that a course teaches. It is solved when a lesson needs it. */
typedef struct
{
  gboolean (*covers) (const DamierPosition *position);

  /* `tables` must be loaded. Returns a solution to g_free(), or NULL when cancelled. */
  gpointer (*solve) (DamierTables *tables, GCancellable *cancellable);

  /* For a covered position: 0 or a proven score, as damier_tables_probe gives it. */
  int (*probe) (gconstpointer solution, const DamierPosition *position);
} DamierTaughtEnding;

typedef struct
{
  const char *cache_name; /* another layout must take another name */
  guint max_pieces;
  guint near_pieces; /* from so many on, a search may come to the tables */

  gsize (*get_size) (void);

  /* Each side must have a piece, and both together `max_pieces` at most. */
  gsize (*get_index) (const DamierPosition *position);

  /* Fills get_size() bytes. FALSE when cancelled. */
  gboolean (*solve) (guint8 *values, GCancellable *cancellable);

  const DamierTaughtEnding *taught; /* or NULL */
} DamierEndgames;

/* NULL for a game that has none. */
const DamierEndgames *damier_endgames_find (const DamierRules *rules);
