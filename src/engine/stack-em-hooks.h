/* The hooks (see hooks.h) shared by both ways of playing Stack'Em. */

#pragma once

#include "engine/draughts-hooks.h"

/* After the tops, each side has a plane for one and two guards, one for one and two prisoners, and
 * one for a third of either. The second of each pair is marked beside the stack's square. */
enum
{
  PLANE_GUARDS = 2,
  PLANE_PRISONERS = 4,
  PLANE_THIRDS = 6,
  N_PLANES = 8,
};

static inline DamierTuning
game_get_tuning (void)
{
  return (DamierTuning){
    .futility_margin = 40,
    .futility_depth = 3,
    .probe_margin = 50,
    .full_moves = 2,
    .moves_per_ply = DAMIER_MAX_MOVES,
  };
}

/* K3. */
static inline int
game_judge_board (const DamierPosition *position)
{
  return cannot_move (position) ? -DAMIER_SCORE_WIN : 0;
}

static inline int
game_rate_move (const DamierPosition *position, const DamierNetMove *move)
{
  return rate_crowning (move);
}

static inline int
game_count_plainly (const DamierPosition *position)
{
  return count_lead (position);
}

static inline guint64
game_hash (const DamierPosition *position)
{
  guint64 words[sizeof position->beneath / sizeof (guint64)];
  guint64 key = damier_hash_tops (position);

  memcpy (words, position->beneath, sizeof words);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    key += damier_hash_word (words[i], 3 + i);
  return key;
}

static inline gboolean
game_probe (DamierTables *tables, const DamierFrame *frame, int *score)
{
  return FALSE;
}

static inline DamierSquares
mark (DamierSquare square, gboolean here, gboolean beside)
{
  return (DamierSquares) here << square | (DamierSquares) beside << damier_square_beside (square);
}

static inline void
describe_stacks (const DamierPosition *position, DamierSide side, DamierSquares *planes)
{
  DamierSquares guarded = 0;
  DamierSquares holding = 0;
  DamierSquares tall = 0;

  DAMIER_FOR_EACH_SQUARE (square, position->pieces[side])
    {
      guint guards = position->beneath[square / 2] % DAMIER_ONE_PRISONER;
      guint prisoners = position->beneath[square / 2] / DAMIER_ONE_PRISONER;

      guarded |= mark (square, guards >= 1, guards >= 2);
      holding |= mark (square, prisoners >= 1, prisoners >= 2);
      tall |= mark (square, guards >= 3, prisoners >= 3);
    }
  planes[PLANE_GUARDS] = guarded;
  planes[PLANE_PRISONERS] = holding;
  planes[PLANE_THIRDS] = tall;
}

static inline void
game_describe (const DamierPosition *position, DamierFeatures *features)
{
  guint stacks = damier_squares_count (damier_position_occupied (position));

  features->stage = 0;
  features->head = (stacks > 8) + (stacks > 12) + (stacks > 16);
  describe_tops (position, features);
  describe_stacks (position, position->to_move, features->planes);
  describe_stacks (position, damier_opponent (position->to_move), features->planes + 1);
}
