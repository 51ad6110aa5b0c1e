/* The principal variation search. Each game's file includes it and defines what hooks.h lists, so
 * that the compiler makes a search for that game alone. */

#pragma once

#include "engine/leaves.h"

#define PROBE_MIN_DEPTH 5
#define CALM_MAX_DEPTH 2

/* With `weighs_reductions`, each of these is worth a ply: so much of a move's rating; an estimate
 * so far below alpha; and, from this depth, having no move from an earlier visit. */
#define RATING_PER_PLY 3000
#define HOPELESS_MARGIN 20
#define UNKNOWN_MIN_DEPTH 4

/* The depth after a threat has been answered, where no further one is. */
#define PAST_HORIZON (-1)

/* The search of one position. */
typedef struct
{
  DamierFrame *frame;
  int alpha;
  int beta;
  int depth;
  gboolean is_principal; /* the exact score is wanted, not just a bound */
  gboolean is_capture;
  gboolean answers_threat;
  guint64 key;
  DamierMoveCode move; /* the best known */
  int estimate;
} Visit;

static int search (DamierSearch *self, DamierFrame *frame, int alpha, int beta, int depth);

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

static inline gboolean
may_prune (const DamierSearch *self, const Visit *visit)
{
  return !visit->is_principal && !visit->is_capture && !self->question.is_exhaustive &&
         ABS (visit->beta) <= MAX_ESTIMATE;
}

/* TRUE when the position is so far above beta that a full search would be wasted on it. */
static inline gboolean
is_far_ahead (DamierSearch *self, Visit *visit, int *score)
{
  DamierFrame *frame = visit->frame;
  int bar = visit->beta + game_get_tuning ().probe_margin;

  if (!may_prune (self, visit))
    return FALSE;

  if (visit->estimate == DAMIER_NO_ESTIMATE)
    visit->estimate = estimate (self, frame);
  *score = correct_estimate (self, frame, visit->estimate);
  if (visit->depth <= game_get_tuning ().futility_depth)
    return *score >= visit->beta + game_get_tuning ().futility_margin * visit->depth;
  if (visit->depth < PROBE_MIN_DEPTH || *score < visit->beta)
    return FALSE;

  *score = search (self, frame, bar - 1, bar, visit->depth * 2 / 5);
  return *score >= bar;
}

static inline int
weigh_reduction (const Visit *visit, guint index)
{
  gboolean is_hopeless =
      visit->estimate != DAMIER_NO_ESTIMATE && visit->estimate + HOPELESS_MARGIN < visit->alpha;

  return is_hopeless - CLAMP (visit->frame->ratings[index] / RATING_PER_PLY, -1, 1);
}

static inline int
get_reduction (const DamierSearch *self, const Visit *visit, guint index)
{
  const DamierFrame *child = visit->frame + 1;
  guint full_moves = game_get_tuning ().full_moves;
  int reduction;

  if (index < full_moves || visit->depth < 3 || visit->is_capture || self->question.is_exhaustive)
    return 0;
  reduction = (int) (g_bit_storage (visit->depth) * g_bit_storage (index - full_moves + 1) + 3 +
                     game_get_tuning ().weighs_reductions) /
              4;
  if (game_get_tuning ().weighs_reductions)
    reduction += weigh_reduction (visit, index);
  reduction -= visit->is_principal;
  if (reduction > 0 && game_must_capture (&child->position))
    reduction += game_get_tuning ().offer_reduction;
  return CLAMP (reduction, 0, visit->depth - 2);
}

/* Whether the player to move would lose a piece if he could pass. */
static inline gboolean
is_threatened (const DamierPosition *position)
{
  DamierPosition passed = *position;

  passed.to_move = damier_opponent (position->to_move);
  return game_must_capture (&passed);
}

/* Close to the horizon and far below alpha, a move that leads to no capture cannot make that up. */
static inline gboolean
is_too_calm (const DamierSearch *self, const Visit *visit, const DamierNetMove *move, int best)
{
  DamierFrame *child = visit->frame + 1;
  int margin = game_get_tuning ().calm_margin * visit->depth;

  if (game_get_tuning ().calm_margin == 0 || visit->depth > CALM_MAX_DEPTH ||
      !may_prune (self, visit) || best < -DAMIER_SCORE_PROVEN ||
      visit->estimate + margin >= visit->alpha || move->crowns)
    return FALSE;
  game_play (child, visit->frame, move);
  return !game_must_capture (&child->position) && !is_threatened (&child->position);
}

static inline int
get_next_depth (const DamierSearch *self, const Visit *visit)
{
  if (game_get_tuning ().answers_threats && visit->answers_threat)
    return PAST_HORIZON;
  if (visit->frame->moves.length == 1 && visit->is_capture && !self->question.is_exhaustive)
    return visit->depth;
  return visit->depth - 1;
}

/* After the first move, a narrow and shallow search only has to show that a move is no better. */
static inline int
try_move (DamierSearch *self, const Visit *visit, guint index, int alpha)
{
  DamierFrame *frame = visit->frame;
  DamierFrame *child = descend (self, frame, &frame->moves.moves[index]);
  int depth = get_next_depth (self, visit);
  int reduction = get_reduction (self, visit, index);
  int score;

  if (index == 0)
    return -search (self, child, -visit->beta, -alpha, depth);

  score = -search (self, child, -alpha - 1, -alpha, depth - reduction);
  if (score > alpha && reduction > 0)
    score = -search (self, child, -alpha - 1, -alpha, depth);
  if (score > alpha && score < visit->beta)
    score = -search (self, child, -visit->beta, -alpha, depth);
  return score;
}

static inline gboolean
has_tried_enough (const DamierSearch *self, const Visit *visit, guint tried, int best)
{
  return tried >= game_get_tuning ().moves_per_ply * visit->depth && !visit->is_principal &&
         !self->question.is_exhaustive && best > -DAMIER_SCORE_PROVEN;
}

/* Waiting for the table's memory would otherwise take a quarter of the time. */
static inline void
prefetch_children (const DamierSearch *self, DamierFrame *frame)
{
  for (guint i = 0; i < frame->moves.length; i++)
    {
      game_play (frame + 1, frame, &frame->moves.moves[i]);
      __builtin_prefetch (damier_transposition_table_get_bucket (&self->transpositions,
                                                                 game_hash (&frame[1].position)));
    }
}

static inline void
list_moves (const DamierSearch *self, const Visit *visit)
{
  DamierFrame *frame = visit->frame;

  game_list_moves (&frame->position, &frame->moves);
  if (game_get_tuning ().prefetches && visit->depth > 1)
    prefetch_children (self, frame);
  for (guint i = 0; i < frame->moves.length; i++)
    frame->ratings[i] =
        damier_rate_move (&self->experience, frame, &frame->moves.moves[i], visit->move) +
        game_rate_move (&frame->position, &frame->moves.moves[i]);
}

static inline int
try_moves (DamierSearch *self, Visit *visit)
{
  DamierFrame *frame = visit->frame;
  int best = -DAMIER_SCORE_INFINITE;

  list_moves (self, visit);
  frame[1].killer = 0;
  for (guint i = 0; i < frame->moves.length && !has_tried_enough (self, visit, i, best); i++)
    {
      const DamierNetMove *move = damier_pick_move (frame, i);
      int alpha = MAX (visit->alpha, best);
      int score;

      if (is_too_calm (self, visit, move, best))
        continue;
      score = try_move (self, visit, i, alpha);
      if (self->is_stopped)
        break;
      best = MAX (best, score);
      if (score <= alpha)
        continue;

      visit->move = damier_move_code (move);
      if (visit->is_principal)
        record_line (frame, move);
      if (score < visit->beta)
        continue;

      if (!visit->is_capture)
        damier_note_refutation (&self->experience, frame, i, visit->depth);
      break;
    }
  return best;
}

static int
search_deeper (DamierSearch *self, DamierFrame *frame, int alpha, int beta, int depth)
{
  gboolean answers_threat = game_get_tuning ().answers_threats && depth == 0;
  Visit visit = {
    .frame = frame,
    .alpha = alpha,
    .beta = beta,
    .depth = answers_threat ? 1 : depth,
    .answers_threat = answers_threat,
    .is_principal = beta - alpha > 1,
    .key = get_key (self, frame),
    .estimate = DAMIER_NO_ESTIMATE,
  };
  int score;

  __builtin_prefetch (damier_transposition_table_get_bucket (&self->transpositions, visit.key));
  visit.is_capture = game_must_capture (&frame->position);
  if (find_result (self, frame, &score) || recall (self, &visit, &score) ||
      is_far_ahead (self, &visit, &score))
    return score;

  if (game_get_tuning ().weighs_reductions && visit.move == 0 && visit.depth >= UNKNOWN_MIN_DEPTH &&
      !visit.is_capture && !self->question.is_exhaustive)
    visit.depth--;
  score = try_moves (self, &visit);
  if (!self->is_stopped)
    remember (self, &visit, score);
  return score;
}

static inline gboolean
must_answer_threat (const DamierSearch *self, const DamierFrame *frame, int depth)
{
  return game_get_tuning ().answers_threats && depth == 0 && !self->question.is_exhaustive &&
         !self->handicap.is_blind && is_threatened (&frame->position) &&
         !game_must_capture (&frame->position);
}

/* The score is exact between alpha and beta, and a bound outside. It means nothing once stopped. */
static int
search (DamierSearch *self, DamierFrame *frame, int alpha, int beta, int depth)
{
  int quickest_win = DAMIER_SCORE_WIN - frame->ply;

  if (quickest_win <= alpha)
    return quickest_win;
  if (-quickest_win >= beta)
    return -quickest_win;
  if ((depth <= 0 && !must_answer_threat (self, frame, depth)) || frame->ply >= DAMIER_MAX_PLY)
    return quiesce (self, frame, alpha, beta);
  return search_deeper (self, frame, alpha, beta, depth);
}

static int
search_move (DamierSearch *self, const DamierNetMove *move, int alpha, int beta, int depth)
{
  return -search (self, descend (self, self->frames, move), -beta, -alpha, depth);
}

/* The members of a DamierSearcher that come from this file and from the hooks. */
#define DAMIER_SEARCHER_FUNCTIONS                                                                  \
  .describe = game_describe, .count_plainly = game_count_plainly, .hash = game_hash,               \
  .judge = judge, .search_move = search_move
