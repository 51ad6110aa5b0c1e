/* What a game's file defines for the search, which it compiles for itself by including tree.h. */

#pragma once

#include "engine/hash.h"
#include "engine/search.h"

/* How boldly the search cuts lines short. Margins are scores. */
typedef struct
{
  int futility_margin;  /* for each ply left: an estimate this far above beta is believed */
  int futility_percent; /* of beta, added to that margin: a large estimate is less sure */
  int futility_depth;   /* the most plies left at which it is */
  int probe_margin;     /* a shallow search this far above beta is believed */
  guint full_moves;     /* so many are searched before any is reduced */
  guint moves_per_ply;  /* near the horizon, how many are tried for each ply left */
  int calm_margin;  /* if any, for each ply left: this far below alpha, calm moves are skipped */
  int idle_plies;   /* if any: after so many with no progress, a side line's move costs two plies */
  guint few_pieces; /* with no more than these, a forced capture in a side line costs its ply */

  gboolean answers_threats;    /* at the horizon, a player who may lose a piece gets another move */
  gboolean weighs_moves;       /* reductions go by a move's merit and by the estimate after it */
  gboolean extends_only_moves; /* a move far better than all others is searched deeper */
  gboolean caches_estimates;   /* it pays where many lines meet, and with `weighs_moves` */
  gboolean prefetches;         /* the table's entries for all moves: it pays where there are few */
} DamierTuning;

static inline DamierTuning game_get_tuning (void);

static inline void game_list_moves (const DamierPosition *position, DamierNetMoveList *moves);

/* Makes `after` from `before`: the position and the stall. */
static inline void
game_play (DamierFrame *after, const DamierFrame *before, const DamierNetMove *move);

static inline guint64 game_hash (const DamierPosition *position);
static inline gboolean game_must_capture (const DamierPosition *position);

/* ±DAMIER_SCORE_WIN for the player to move if the board alone ends the game, or else 0. */
static inline int game_judge_board (const DamierPosition *position);

/* What damier_rules_count_plies_left gives; it may go below 0. */
static inline int game_count_plies_left (const DamierStall *stall);

/* The score when the game has stalled here (S7, C10, K7). */
static inline int game_judge_stall (const DamierPosition *position);

/* The exact score, where `tables` know it. */
static inline gboolean game_probe (DamierTables *tables, const DamierFrame *frame, int *score);

static inline void game_describe (const DamierPosition *position, DamierFeatures *features);
static inline int game_count_plainly (const DamierPosition *position);

/* Corrects the network's estimate, which knows nothing of the plies spent without progress. */
static inline int game_weigh_stall (const DamierFrame *frame, int estimate);

/* What a move promises at first sight, on the scale of DAMIER_MAX_MERIT. */
static inline int game_rate_move (const DamierPosition *position, const DamierNetMove *move);
