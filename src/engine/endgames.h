/* What a game with endgame tables gives DamierTables: where a position's byte is, and how all are
 * solved. */

#pragma once

#include "engine/tables.h"

/* A byte is this for a draw. Otherwise it is one more than the plies to the end: an odd number of
 * plies when the player to move wins, an even number when he loses. */
#define DAMIER_ENDGAME_DRAW 0

/* While it is being solved, a position that is still open holds this plus the number of its moves
 * that are not yet known to lose. */
#define DAMIER_ENDGAME_OPEN 200

static inline gboolean
damier_endgame_is_win (guint value)
{
  return value != DAMIER_ENDGAME_DRAW && value % 2 == 0;
}

/* The better of `best` and of a move to a position that holds `reply`. A quick win is best, and a
 * quick loss worst. */
static inline guint
damier_endgame_improve (guint best, guint reply)
{
  if (reply == DAMIER_ENDGAME_DRAW)
    return damier_endgame_is_win (best) ? best : DAMIER_ENDGAME_DRAW;
  if (damier_endgame_is_win (reply))
    return best % 2 == 1 ? MAX (best, reply + 1) : best;
  return damier_endgame_is_win (best) ? MIN (best, reply + 1) : reply + 1;
}

/* The score of a move, from that of the position after it. */
static inline int
damier_endgame_back_up (int score)
{
  return CLAMP (score, -1, 1) - score;
}

static inline gboolean
damier_past_has_repeated (const DamierPast *self, const DamierPosition *position)
{
  for (guint i = 0; self->repeated != NULL && i < self->repeated->len; i++)
    if (damier_position_equal (&g_array_index (self->repeated, DamierPosition, i), position))
      return TRUE;
  return FALSE;
}

/* The number of sets of `k` among `n`, for `k` from 1 to 3. */
static inline gsize
damier_choose (gsize n, guint k)
{
  if (k == 1)
    return n;
  return k == 2 ? n * (n - 1) / 2 : n * (n - 1) * (n - 2) / 6;
}

/* Where the squares come to when the board is turned half round. */
static inline DamierSquares
damier_squares_turn (DamierSquares squares)
{
  squares = GUINT64_SWAP_LE_BE (squares);
  squares = (squares & 0x5555555555555555) << 1 | (squares >> 1 & 0x5555555555555555);
  squares = (squares & 0x3333333333333333) << 2 | (squares >> 2 & 0x3333333333333333);
  return (squares & 0x0f0f0f0f0f0f0f0f) << 4 | (squares >> 4 & 0x0f0f0f0f0f0f0f0f);
}

/* An ending that a course teaches, and for which the tables have no distances. It is solved when a
 * lesson needs it. */
typedef struct
{
  gboolean (*covers) (const DamierPosition *position);

  /* `tables` must be loaded, and outlive the solution. Returns one to g_free(), or NULL when
   * cancelled. */
  gpointer (*solve) (DamierTables *tables, GCancellable *cancellable);

  /* For a covered position: 0 or a proven score, as damier_tables_probe gives it. */
  int (*probe) (gconstpointer solution, const DamierPosition *position);
} DamierTaughtEnding;

#define DAMIER_MAX_ENDGAME_SETS 2

/* What a solver works with. */
typedef struct
{
  guint8 *values;        /* to fill */
  const guint8 *smaller; /* those of the set before, or NULL */
  GCancellable *cancellable;

  guint pieces;
  DamierTablesProgressFunc progress;
  gpointer progress_data;
} DamierSolving;

static inline void
damier_solving_report (const DamierSolving *self, double share)
{
  if (self->progress != NULL)
    self->progress (self->pieces, share, self->progress_data);
}

/* For the calling thread, which must be one that only solves. */
void damier_solving_lower_priority (void);

/* See result-endgames.h. */
typedef struct _DamierResultEndgames DamierResultEndgames;

/* The endings that are solved and cached together: those with more pieces than the set before. */
typedef struct
{
  const char *cache_name; /* another layout must take another name */
  guint max_pieces;
  guint near_pieces; /* from so many on, a game may soon need them */

  gsize (*get_size) (void);

  /* Each side must have a piece, and both together as many as belong to the set. */
  gsize (*get_index) (const DamierPosition *position);

  /* Fills get_size() bytes. FALSE when cancelled. */
  gboolean (*solve) (const DamierSolving *solving);
} DamierEndgameSet;

typedef struct
{
  guint n_sets;
  DamierEndgameSet sets[DAMIER_MAX_ENDGAME_SETS]; /* the quick one, then the slow */

  /* What is left of a proven score in a game with that past. NULL if `results` tell. */
  int (*limit_score) (DamierTables *tables,
                      const DamierPosition *position,
                      const DamierPast *past,
                      int score);

  const DamierResultEndgames *results; /* beyond the sets, or NULL */
  const DamierTaughtEnding *taught;    /* or NULL */
} DamierEndgames;

/* NULL for a game that has none. */
const DamierEndgames *damier_endgames_find (const DamierRules *rules);
