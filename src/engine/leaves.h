/* Where the search stops: finished games, the tables, captures played out, and the estimate. It is
 * compiled for each game, as part of tree.h. */

#pragma once

#include "engine/hooks.h"
#include "engine/ordering.h"

#include <string.h>

#define MAX_ESTIMATE 10000

static inline gboolean
judge (const DamierPosition *position, const DamierStall *stall, int *score)
{
  int result = game_judge_board (position);

  if (result == 0 && game_count_plies_left (stall) > 0)
    return FALSE;
  *score = result != 0 ? result : game_judge_stall (position);
  return TRUE;
}

/* Proven scores count plies from the root in the search, and from their own position elsewhere. */
static inline int
delay_score (int score, int plies)
{
  if (!damier_score_is_proven (score))
    return score;
  return score > 0 ? score - plies : score + plies;
}

/* A position that comes back within the search can be made to come back again. One from the game
 * must really stand for the third time. */
static inline gboolean
is_repeated (const DamierSearch *self, const DamierFrame *frame)
{
  const guint64 *key = &self->keys[DAMIER_MAX_STALL + frame->ply];
  gboolean has_stood = FALSE;

  if (!self->searcher->has_repetition)
    return FALSE;
  for (int back = 4; back <= (int) frame->stall.plies; back += 2)
    if (key[-back] == *key)
      {
        if (back < frame->ply || has_stood)
          return TRUE;
        has_stood = TRUE;
      }
  return FALSE;
}

static inline gboolean
find_result (const DamierSearch *self, const DamierFrame *frame, int *score)
{
  *score = 0;
  if (!judge (&frame->position, &frame->stall, score) &&
      !(frame->stall.plies >= 4 && is_repeated (self, frame)) &&
      !game_probe (self->question.tables, frame, score))
    return FALSE;

  *score = delay_score (*score, frame->ply);
  return TRUE;
}

static inline int
ask_network (DamierSearch *self, const DamierPosition *position)
{
  DamierFeatures features;
  int score;

  game_describe (position, &features);
  score = features.base + features.bonus +
          self->kernel (&self->accumulators[features.stage], &features);
  return CLAMP (score, -MAX_ESTIMATE, MAX_ESTIMATE);
}

static inline void
prefetch_estimate (const DamierSearch *self, guint64 key)
{
  if (game_get_tuning ().caches_estimates)
    __builtin_prefetch (&self->estimates[key % DAMIER_N_ESTIMATES]);
}

static inline int
estimate (DamierSearch *self, const DamierFrame *frame)
{
  guint64 key = self->keys[DAMIER_MAX_STALL + frame->ply];
  guint64 *slot = &self->estimates[key % DAMIER_N_ESTIMATES];

  if (self->question.is_plain)
    return game_count_plainly (&frame->position);
  if (!game_get_tuning ().caches_estimates)
    return ask_network (self, &frame->position);

  if ((*slot ^ key) > G_MAXUINT16)
    *slot = (key & ~(guint64) G_MAXUINT16) | (guint16) ask_network (self, &frame->position);
  return (gint16) *slot;
}

static inline int
correct_estimate (const DamierSearch *self, const DamierFrame *frame, int score)
{
  return self->question.is_plain ? score : game_weigh_stall (frame, score);
}

/* Plays a move into the next frame, and counts that node. */
static inline DamierFrame *
descend (DamierSearch *self, DamierFrame *frame, const DamierNetMove *move)
{
  DamierFrame *child = frame + 1;

  game_play (child, frame, move);
  child->ply = frame->ply + 1;
  child->arrival = damier_move_code (move);
  child->line_length = 0;
  self->keys[DAMIER_MAX_STALL + child->ply] = game_hash (&child->position);
  prefetch_estimate (self, self->keys[DAMIER_MAX_STALL + child->ply]);
  if (G_UNLIKELY (++self->nodes >= self->next_poll))
    damier_search_poll (self);
  return child;
}

static inline void
record_line (DamierFrame *frame, const DamierNetMove *move)
{
  guint length = MIN (frame[1].line_length, DAMIER_MAX_LINE_LENGTH - 1);

  frame->line[0] = *move;
  memcpy (frame->line + 1, frame[1].line, length * sizeof *move);
  frame->line_length = length + 1;
}

/* Captures are compulsory, so a player who has one cannot stand on the estimate. */
static int
quiesce (DamierSearch *self, DamierFrame *frame, int alpha, int beta)
{
  int best;

  if (find_result (self, frame, &best))
    return best;
  if (!game_must_capture (&frame->position) || self->handicap.is_blind ||
      frame->ply >= DAMIER_MAX_PLY)
    return correct_estimate (self, frame, estimate (self, frame));

  best = -DAMIER_SCORE_INFINITE;
  game_list_moves (&frame->position, &frame->moves);
  for (guint i = 0; i < frame->moves.length && best < beta && !self->is_stopped; i++)
    {
      const DamierNetMove *move = &frame->moves.moves[i];
      int score = -quiesce (self, descend (self, frame, move), -beta, -MAX (alpha, best));

      if (score > MAX (alpha, best) && score < beta)
        record_line (frame, move);
      best = MAX (best, score);
    }
  return best;
}
