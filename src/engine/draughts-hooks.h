/* The hooks (see hooks.h) shared by the games that move as Standard does. */

#pragma once

#include "engine/draughts-manners.h"
#include "engine/draughts-planes.h"
#include "engine/hooks.h"
#include "engine/ordering.h"
#include "rules/draughts-moves.h"

static inline gboolean
cannot_move (const DamierPosition *position)
{
  DamierDraughtsView view = damier_draughts_view (position);

  return damier_draughts_steppers (&view) == 0 && damier_draughts_jumpers (&view) == 0;
}

static inline gboolean
game_must_capture (const DamierPosition *position)
{
  return damier_draughts_must_jump (position);
}

static inline int
game_count_plies_left (const DamierStall *stall)
{
  return DAMIER_DRAUGHTS_STALL_LIMIT - (int) stall->plies;
}

/* S7, K7. */
static inline int
game_judge_stall (const DamierPosition *position)
{
  return 0;
}

/* An advantage that makes no progress is worth less and less, so the search looks for some. */
static inline int
game_weigh_stall (const DamierFrame *frame, int estimate)
{
  return estimate * (128 - (int) frame->stall.plies) / 128;
}

static inline int
rate_crowning (const DamierNetMove *move)
{
  return move->crowns ? DAMIER_MAX_MERIT / 2 : 0;
}

static inline int
count_side (const DamierPosition *position, DamierSide side)
{
  return 100 * (int) damier_squares_count (position->pieces[side]) +
         30 * (int) damier_squares_count (position->pieces[side] & position->kings);
}

static inline int
count_lead (const DamierPosition *position)
{
  return count_side (position, position->to_move) -
         count_side (position, damier_opponent (position->to_move));
}

/* The first two planes. */
static inline void
describe_tops (const DamierPosition *position, DamierFeatures *features)
{
  features->planes[0] = damier_position_get_plane (position, position->to_move);
  features->planes[1] = damier_position_get_plane (position, damier_opponent (position->to_move));
  features->to_move = position->to_move;
  features->base = 0;
  features->bonus = 0;
}
