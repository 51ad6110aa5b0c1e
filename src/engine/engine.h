/* The search, for any game. An engine is used by one thread at a time, and blocks it. */

#pragma once

#include "engine/network.h"
#include "engine/score.h"
#include "engine/tables.h"
#include "rules/rules.h"

#include <gio/gio.h>

#define DAMIER_MAX_LINE_LENGTH 32
#define DAMIER_MAX_THREADS 256

/* The memory that an engine takes at its first search. */
typedef enum
{
  DAMIER_ENGINE_SMALL, /* 1 MiB: quick to clear, and enough for a few hundred thousand nodes */
  DAMIER_ENGINE_LARGE, /* 16 MiB */
  DAMIER_ENGINE_HUGE,  /* 128 MiB: for minutes of search */
} DamierEngineSize;

/* A move, with the play that the engine expects after it. */
typedef struct
{
  int score;    /* for the player who makes the first move */
  guint length; /* at least 1 */
  DamierMove moves[DAMIER_MAX_LINE_LENGTH];
} DamierLine;

typedef struct
{
  guint depth;
  guint64 nodes;
  gboolean is_exact; /* the endgame tables gave every score, so that 0 is a proven draw */
  guint n_lines;     /* 0 when there is no move, or the search was cancelled */
  DamierLine *lines; /* the best first; at a level, the one it chose */
} DamierAnswer;

/* Called in the searching thread after each depth. The answer is only lent. */
typedef void (*DamierProgressFunc) (const DamierAnswer *answer, gpointer user_data);

/* What to search, and for how long. Every field but the first two may be left zero; what the
 * pointers lead to is only borrowed. The search ends at the first limit that it meets. Unless that
 * is the time, or there are several threads, the same question gets the same answer on every
 * machine. */
typedef struct
{
  const DamierRules *rules;
  DamierPosition position;

  /* The game so far, for S7, C10 and K7. A zeroed `stall` starts the count here. */
  DamierStall stall;
  const DamierPosition *earlier; /* oldest first; only the last `stall.plies` are read */
  guint n_earlier;

  guint level; /* from 1: sets the nodes, and adds noise drawn from `seed` */
  guint noise; /* without a level: each move's score is off by up to this much */
  guint32 seed;
  guint depth;
  guint64 nodes;
  guint milliseconds;
  gboolean counts_cpu_time; /* the thread's, so that a busy machine does not shorten the search */
  guint threads;            /* 0 means 1, as does a level; `nodes` are those of all together */

  guint n_lines;          /* how many of the best moves to score; 0 means 1, G_MAXUINT all */
  const DamierMove *only; /* if given, the legal moves to choose among */
  guint n_only;

  gboolean is_exhaustive; /* no line is cut short: all that `depth` plies hold is seen */
  gboolean is_plain;      /* counts 100 a man and 130 a king, 100 a stack's top checker, or 25 a
                           * row to go, in place of the fitted evaluation */
  gboolean keeps_memory;  /* builds on earlier searches: faster along a game, but not repeatable */
  gboolean is_ruthless;   /* plays as the top level does, where a game has gentler weights too */
  DamierTables *tables;   /* used once they are ready */
  const DamierNetwork *network; /* in place of the game's own, for training */

  GCancellable *cancellable;
  DamierProgressFunc progress;
  gpointer progress_data;
} DamierQuestion;

/* Microseconds, on the clock that the question counts by. */
gint64 damier_question_read_clock (const DamierQuestion *self);

typedef struct _DamierEngine DamierEngine;

DamierEngine *damier_engine_new (DamierEngineSize size);
void damier_engine_free (DamierEngine *self);

/* Never NULL. A forced move is searched like any other, except at a level. */
DamierAnswer *damier_engine_search (DamierEngine *self, const DamierQuestion *question);

void damier_answer_free (DamierAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierEngine, damier_engine_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierAnswer, damier_answer_free)
