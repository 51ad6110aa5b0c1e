/* What the miner looks for in each game. */

#pragma once

#include "learn/goal.h"

#define PLAN_MAX_MOVES 6

/* So many puzzles of one theme, goal and length. */
typedef struct
{
  const char *theme;
  DamierGoalKind goal;
  guint moves;
  guint wanted;
  int margin;       /* by how much the engine must prefer each solution to every other move */
  guint max_pieces; /* on the board; 0 for any number */
} Quota;

static inline gboolean
quota_allows (const Quota *self, const DamierPosition *position)
{
  return self->max_pieces == 0 ||
         damier_squares_count (damier_position_occupied (position)) <= self->max_pieces;
}

typedef struct
{
  const char *game;
  guint max_removed;          /* from each side before a game, to reach endings more often */
  guint max_noise;            /* of the players, whose mistakes make the puzzles */
  int lowest_score;           /* a solver who is right must not be left with a lost game */
  int max_lead;               /* in men: with more, any move would do */
  gboolean has_forcing_lines; /* a glance sees far enough to tell where a puzzle is */
  const Quota *quotas;        /* the rarest themes first, up to one with no theme */
} Plan;

/* NULL for a game that has none. */
const Plan *plan_find (const DamierRules *rules);
