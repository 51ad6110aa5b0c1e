#include "engine/race-manners.h"
#include "engine/tree.h"
#include "rules/race-moves.h"

#define PLAIN_ROW 25
#define BASE_ROW 8
#define RATING_PER_ROW 3000

static inline DamierTuning
game_get_tuning (void)
{
  return (DamierTuning){
    .futility_margin = 25,
    .futility_depth = 3,
    .probe_margin = 30,
    .full_moves = 3,
    .moves_per_ply = 10,
  };
}

static inline void
game_list_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  damier_race_list_net_moves (position, moves);
}

static inline void
game_play (DamierFrame *after, const DamierFrame *before, const DamierNetMove *move)
{
  after->position = before->position;
  after->stall = before->stall;
  damier_race_apply (&after->position, move);
  damier_race_track_stall (&after->stall, &before->position, &after->position);
}

static inline guint64
game_hash (const DamierPosition *position)
{
  return damier_hash_tops (position);
}

/* C8. */
static inline int
game_judge_board (const DamierPosition *position)
{
  return position->pieces[damier_opponent (position->to_move)] == 0 ? -DAMIER_SCORE_WIN : 0;
}

static inline gboolean
game_must_capture (const DamierPosition *position)
{
  return FALSE;
}

static inline int
game_count_plies_left (const DamierStall *stall)
{
  return DAMIER_RACE_STALL_LIMIT - (int) stall->plies;
}

/* C10. */
static inline int
game_judge_stall (const DamierPosition *position)
{
  gboolean lags = damier_race_stragglers (position, position->to_move) != 0;
  gboolean other_lags = damier_race_stragglers (position, damier_opponent (position->to_move)) != 0;

  return (other_lags - lags) * DAMIER_SCORE_WIN;
}

static inline gboolean
game_probe (DamierTables *tables, const DamierFrame *frame, int *score)
{
  return FALSE;
}

static inline int
game_count_plainly (const DamierPosition *position)
{
  return PLAIN_ROW * ((int) damier_race_distance (position, damier_opponent (position->to_move)) -
                      (int) damier_race_distance (position, position->to_move));
}

/* The distance is the base, so that going forward pays even where self-play has never been. */
static inline void
game_describe (const DamierPosition *position, DamierFeatures *features)
{
  DamierSide other = damier_opponent (position->to_move);
  guint men = damier_squares_count (damier_position_occupied (position) & ~position->kings);
  guint pieces = damier_squares_count (damier_position_occupied (position));

  features->planes[0] = damier_position_men (position, position->to_move);
  features->planes[1] = damier_position_men (position, other);
  features->planes[2] = position->pieces[position->to_move] & position->kings;
  features->planes[3] = position->pieces[other] & position->kings;
  features->to_move = position->to_move;
  features->base = game_count_plainly (position) / PLAIN_ROW * BASE_ROW;
  features->bonus = 0;
  features->stage = 0;
  features->head = (men + pieces > 12) + (men + pieces > 26) + (men + pieces > 40);
}

/* C10: the longer nobody gains, the less a lead is worth and the more a man left behind costs. */
static inline int
game_weigh_stall (const DamierFrame *frame, int estimate)
{
  const DamierPosition *position = &frame->position;
  int plies = (int) frame->stall.plies;
  int lag;

  if (plies < 4)
    return estimate;
  lag = (int) damier_squares_count (damier_race_stragglers (position, position->to_move)) -
        (int) damier_squares_count (
            damier_race_stragglers (position, damier_opponent (position->to_move)));
  return estimate * (128 - plies) / 128 - 2 * plies * lag;
}

/* The rows that the move gains. */
static inline int
game_rate_move (const DamierPosition *position, const DamierNetMove *move)
{
  int from = (int) damier_race_row (position->to_move, move->from);
  int to = (int) damier_race_row (position->to_move, move->to);

  if (move->crowns)
    return RATING_PER_ROW * (2 * DAMIER_RACE_LAST_ROW - from - to);
  return RATING_PER_ROW *
         (damier_squares_have (position->kings, move->from) ? from - to : to - from);
}

const DamierSearcher damier_race_searcher = {
  .rules = &damier_race_rules,
  .shape = { .n_planes = 4, .n_stages = 1 },
  .has_ruthless_weights = TRUE,
  .idle_cost = 50, /* left alone, it waits behind a wall for a hundred moves */
  .levels = {
    { .nodes = 1, .noise = 6, .overlooked = 85, .is_fair = TRUE, .liking = 1500 },
    { .nodes = 1, .noise = 6, .overlooked = 60, .is_fair = TRUE, .liking = 60 },
    { .nodes = 1, .noise = 6, .overlooked = 52, .is_fair = TRUE, .liking = 45 },
    { .nodes = 1, .noise = 6, .is_fair = TRUE, .liking = 50 },
    { .nodes = 150, .noise = 4, .liking = 12 },
    { .nodes = 2000, .noise = 2, .liking = 20 },
    { .nodes = 30000, .noise = 2 },
    { .nodes = 1000000 },
  },
  .manners = damier_race_manners,
  .rate_fairness = damier_race_rate_fairness,
  DAMIER_SEARCHER_FUNCTIONS,
};
