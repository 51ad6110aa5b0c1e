/* The order in which the search tries moves: the likeliest refutation first. */

#pragma once

#include "engine/search.h"

#define DAMIER_MAX_MERIT 8192

enum
{
  DAMIER_RATING_REMEMBERED = 1 << 24,
  DAMIER_RATING_PER_CAPTURE = 1 << 16,
  DAMIER_RATING_KILLER = DAMIER_MAX_MERIT,
  DAMIER_RATING_REPLY = DAMIER_MAX_MERIT / 2,
};

/* Two captures with the same ends share a code, which only costs a little order. */
static inline DamierMoveCode
damier_move_code (const DamierNetMove *move)
{
  return (move->from * DAMIER_N_SQUARES + move->to) % DAMIER_N_MOVE_CODES;
}

static inline int
damier_rate_move (const DamierExperience *experience,
                  const DamierFrame *frame,
                  const DamierNetMove *move,
                  DamierMoveCode remembered)
{
  DamierSide side = frame->position.to_move;
  DamierMoveCode code = damier_move_code (move);
  int rating = experience->merits[side][code];

  for (DamierSquares taken = move->taken; taken != 0; taken &= taken - 1)
    rating += DAMIER_RATING_PER_CAPTURE;
  rating += code == remembered ? DAMIER_RATING_REMEMBERED : 0;
  rating += code == frame->killer ? DAMIER_RATING_KILLER : 0;
  rating += code == experience->replies[side][frame->arrival] ? DAMIER_RATING_REPLY : 0;
  return rating;
}

/* Brings the best of the moves not yet tried to place `next`. Most searches need only the first. */
static inline const DamierNetMove *
damier_pick_move (DamierFrame *frame, guint next)
{
  DamierNetMove move;
  guint best = next;
  int best_rating = frame->ratings[next];

  for (guint i = next + 1; i < frame->moves.length; i++)
    {
      best = frame->ratings[i] > best_rating ? i : best;
      best_rating = MAX (best_rating, frame->ratings[i]);
    }

  move = frame->moves.moves[best];
  frame->moves.moves[best] = frame->moves.moves[next];
  frame->ratings[best] = frame->ratings[next];
  frame->moves.moves[next] = move;
  frame->ratings[next] = best_rating;
  return &frame->moves.moves[next];
}

static inline void
damier_adjust_merit (gint16 *merit, int change)
{
  *merit = (gint16) (*merit + change - *merit * ABS (change) / DAMIER_MAX_MERIT);
}

/* The move in place `index` refuted the position, and those before it did not. */
static inline void
damier_note_refutation (DamierExperience *experience, DamierFrame *frame, guint index, int depth)
{
  DamierSide side = frame->position.to_move;
  DamierMoveCode code = damier_move_code (&frame->moves.moves[index]);
  int change = MIN (depth * 96, DAMIER_MAX_MERIT / 8);

  frame->killer = code;
  experience->replies[side][frame->arrival] = code;
  damier_adjust_merit (&experience->merits[side][code], change);
  for (guint i = 0; i < index; i++)
    damier_adjust_merit (&experience->merits[side][damier_move_code (&frame->moves.moves[i])],
                         -change);
}
