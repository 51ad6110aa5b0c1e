/* The state of one search, shared by its root (root.c) and the tree below (tree.h). */

#pragma once

#include "engine/engine.h"
#include "engine/searcher.h"
#include "engine/transposition-table.h"

#define DAMIER_MAX_PLY 120
#define DAMIER_MAX_DEPTH 80
#define DAMIER_SCORE_INFINITE (DAMIER_SCORE_WIN + 1000)
#define DAMIER_NO_ESTIMATE G_MININT16
#define DAMIER_N_ESTIMATES 32768 /* few enough for the processor's cache */

/* A move's ends in twelve bits; see ordering.h. */
typedef guint16 DamierMoveCode;
#define DAMIER_N_MOVE_CODES (DAMIER_N_SQUARES * DAMIER_N_SQUARES)

/* One position on the path from the root. */
typedef struct
{
  DamierPosition position;
  DamierStall stall;
  int ply;
  DamierMoveCode arrival; /* the move that led here */
  DamierMoveCode killer;  /* the last move that refuted a position at this ply */
  guint line_length;
  DamierNetMoveList moves;
  int ratings[DAMIER_MAX_MOVES];
  DamierNetMove line[DAMIER_MAX_LINE_LENGTH];
} DamierFrame;

/* Which moves have refuted others, for each side. */
typedef struct
{
  gint16 merits[2][DAMIER_N_MOVE_CODES];
  DamierMoveCode replies[2][DAMIER_N_MOVE_CODES];
} DamierExperience;

/* What the threads of one search tell each other, besides the transposition table. */
typedef struct
{
  _Atomic guint64 nodes; /* of the workers (see workers.h), as of their last polls */
  _Atomic guint depth;   /* the deepest that the lead has finished */
} DamierTally;

struct _DamierSearch
{
  DamierAccumulator accumulators[DAMIER_MAX_STAGES];
  DamierKernel kernel;
  DamierTranspositionTable transpositions;
  const DamierSearcher *searcher;
  DamierQuestion question;
  DamierHandicap handicap; /* zero without a level */

  DamierTally *tally;
  guint worker; /* 0 in the thread that answers */

  guint64 nodes;
  guint64 tallied_nodes;
  guint64 next_poll;
  gint64 deadline;
  gboolean may_stop; /* there is a move to play */
  gboolean is_stopped;

  /* The root's is at DAMIER_MAX_STALL, after the game's and before the path's. */
  guint64 keys[DAMIER_MAX_STALL + DAMIER_MAX_PLY + 1];
  DamierExperience experience;
  guint64 estimates[DAMIER_N_ESTIMATES]; /* recent ones, each in the low 16 bits of its key */
  DamierFrame frames[DAMIER_MAX_PLY + 1];
};

/* Starts the count of nodes, and sets up the root from the question. */
void damier_search_begin (DamierSearch *self);

/* Those of the lead and of its workers. */
guint64 damier_search_count_nodes (const DamierSearch *self);

/* Checks the limits, when `nodes` reaches `next_poll`. */
void damier_search_poll (DamierSearch *self);

/* Searches deeper and deeper until a limit is met. */
DamierAnswer *damier_search_run (DamierSearch *self);
