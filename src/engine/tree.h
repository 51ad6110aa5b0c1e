/* The principal variation search. Each game's file includes it and defines what hooks.h lists, so
 * that the compiler makes a search for that game alone. */

#pragma once

#include "engine/reductions.h"

#define PROBE_MIN_DEPTH 5
#define CALM_MAX_DEPTH 2

/* With `weighs_moves`: from this depth, a position with no move from an earlier visit loses a ply.
 */
#define UNKNOWN_MIN_DEPTH 4

/* Within this score, a game is still open. */
#define OPEN_SCORE 100

/* With `idle_plies`: nearer the horizon than this, an idle move costs no more than another. */
#define IDLE_MIN_DEPTH 3

/* With `extends_only_moves`: from this depth, in a game that is still open, and when an earlier
 * visit was nearly as deep, a move that is this much better than all others gains a ply. */
#define ONLY_MOVE_MIN_DEPTH 7
#define ONLY_MOVE_SLACK 3
#define ONLY_MOVE_MARGIN 8

/* The depth after a threat has been answered, where no further one is. */
#define PAST_HORIZON (-1)

static int search (DamierSearch *self, DamierFrame *frame, int alpha, int beta, int depth);

static inline gboolean
may_prune (const DamierSearch *self, const Visit *visit)
{
  return !visit->is_principal && !visit->is_capture && !self->question.is_exhaustive &&
         ABS (visit->beta) <= MAX_ESTIMATE;
}

static inline int
get_futility_margin (const Visit *visit)
{
  DamierTuning tuning = game_get_tuning ();

  return (tuning.futility_margin + ABS (visit->beta) * tuning.futility_percent / 100) *
         visit->depth;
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
    return *score >= visit->beta + get_futility_margin (visit);
  if (visit->depth < PROBE_MIN_DEPTH || *score < visit->beta)
    return FALSE;

  *score = search (self, frame, bar - 1, bar, visit->depth * 2 / 5);
  return *score >= bar;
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

static inline gboolean
is_capture_free (const DamierSearch *self, const Visit *visit)
{
  const DamierFrame *frame = visit->frame;

  if (!visit->is_capture || frame->moves.length > 1 || self->question.is_exhaustive)
    return FALSE;
  return game_get_tuning ().few_pieces == 0 || visit->is_principal ||
         damier_squares_count (damier_position_occupied (&frame->position)) >
             game_get_tuning ().few_pieces;
}

static inline int
get_next_depth (const DamierSearch *self, const Visit *visit)
{
  if (game_get_tuning ().answers_threats && visit->answers_threat)
    return PAST_HORIZON;
  return is_capture_free (self, visit) ? visit->depth : visit->depth - 1;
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
    return -search (self, child, -visit->beta, -alpha, depth + visit->extends_first);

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
      guint64 key;

      game_play (frame + 1, frame, &frame->moves.moves[i]);
      key = game_hash (&frame[1].position);
      __builtin_prefetch (damier_transposition_table_get_bucket (&self->transpositions, key));
      prefetch_estimate (self, key);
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

      if ((i == 0 && visit->skips_first) || is_too_calm (self, visit, move, best))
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

/* The limit on the ply keeps a run of such moves from growing without end. */
static inline gboolean
may_extend (const DamierSearch *self, const Visit *visit)
{
  const DamierTransposition *earlier = &visit->earlier;

  return visit->depth >= ONLY_MOVE_MIN_DEPTH && (earlier->bound & DAMIER_BOUND_LOWER) != 0 &&
         earlier->depth >= visit->depth - ONLY_MOVE_SLACK && ABS (earlier->score) < OPEN_SCORE &&
         visit->frame->ply < 2 * (int) self->tally->depth;
}

/* Whether a search half as deep finds nothing close to the best move of the earlier visit. */
static gboolean
has_only_one_move (DamierSearch *self, const Visit *visit)
{
  Visit others = *visit;

  others.beta = visit->earlier.score - ONLY_MOVE_MARGIN;
  others.alpha = others.beta - 1;
  others.depth = visit->depth / 2;
  others.is_principal = FALSE;
  others.skips_first = TRUE;
  return try_moves (self, &others) < others.beta;
}

/* Kings that wander would take most of the search. A side that is winning may need a long walk. */
static inline gboolean
is_idling (const Visit *visit)
{
  int plies = game_get_tuning ().idle_plies;

  return plies > 0 && (int) visit->frame->stall.plies >= plies && visit->frame->ply > plies &&
         !visit->is_principal && visit->depth >= IDLE_MIN_DEPTH && ABS (visit->beta) < OPEN_SCORE;
}

static inline void
adjust_depth (DamierSearch *self, Visit *visit)
{
  if (visit->is_capture || self->question.is_exhaustive)
    return;
  visit->depth -= is_idling (visit);
  if (visit->move == 0)
    visit->depth -= game_get_tuning ().weighs_moves && visit->depth >= UNKNOWN_MIN_DEPTH;
  else if (game_get_tuning ().extends_only_moves && may_extend (self, visit))
    visit->extends_first = has_only_one_move (self, visit);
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

  adjust_depth (self, &visit);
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
