/* The search of one position, and what the transposition table keeps of it. It is compiled for each
 * game, as part of tree.h. */

#pragma once

#include "engine/leaves.h"

typedef struct
{
  DamierFrame *frame;
  int alpha;
  int beta;
  int depth;
  gboolean is_principal; /* the exact score is wanted, not just a bound */
  gboolean is_capture;
  gboolean answers_threat;
  gboolean skips_first;   /* only the other moves are in question */
  gboolean extends_first; /* it is searched a ply deeper */
  guint64 key;
  DamierTransposition earlier; /* zero without an earlier visit */
  DamierMoveCode move;         /* the best known */
  int estimate;
} Visit;

/* Close to the stall's limit a score depends on the count, and must be remembered under it. */
static inline guint64
get_key (const DamierSearch *self, const DamierFrame *frame)
{
  guint64 key = self->keys[DAMIER_MAX_STALL + frame->ply];

  if (game_count_plies_left (&frame->stall) < 20)
    key += damier_hash_word (DAMIER_MAX_STALL - game_count_plies_left (&frame->stall), 0);
  return key;
}

/* TRUE when an earlier visit settles this one. An exhaustive search takes nothing from a deeper
 * one, so that its scores do not depend on the order of the moves. */
static inline gboolean
recall (const DamierSearch *self, Visit *visit, int *score)
{
  DamierTransposition entry;

  if (!damier_transposition_table_find (&self->transpositions, visit->key, &entry))
    return FALSE;
  visit->earlier = entry;
  visit->move = entry.move;
  visit->estimate = entry.estimate;
  *score = delay_score (entry.score, visit->frame->ply);

  if (visit->is_principal || entry.depth < visit->depth ||
      (self->question.is_exhaustive && entry.depth != visit->depth))
    return FALSE;
  return (entry.bound & (*score >= visit->beta ? DAMIER_BOUND_LOWER : DAMIER_BOUND_UPPER)) != 0;
}

static inline void
remember (DamierSearch *self, const Visit *visit, int score)
{
  DamierTransposition entry = {
    .score = (gint16) delay_score (score, -visit->frame->ply),
    .estimate = (gint16) visit->estimate,
    .move = visit->move,
    .depth = visit->depth,
    .bound = (score > visit->alpha ? DAMIER_BOUND_LOWER : 0) |
             (score < visit->beta ? DAMIER_BOUND_UPPER : 0),
    .age = self->transpositions.age,
  };

  damier_transposition_table_store (&self->transpositions, visit->key, entry);
}
