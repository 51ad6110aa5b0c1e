#include "engine/draughts-manners.h"
#include "engine/international-endgames.h"
#include "engine/tree.h"
#include "rules/international-draws.h"
#include "rules/international-moves.h"

#define MAN 100
#define KING 300

static inline DamierTuning
game_get_tuning (void)
{
  return (DamierTuning){
    .futility_margin = 18,
    .futility_depth = 4,
    .probe_margin = 20,
    .full_moves = 1,
    .moves_per_ply = DAMIER_MAX_MOVES,
    .calm_margin = 25,
    .answers_threats = TRUE,
  };
}

static inline void
game_list_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  damier_international_list_net_moves (position, moves);
}

static inline void
game_play (DamierFrame *after, const DamierFrame *before, const DamierNetMove *move)
{
  after->position = before->position;
  after->stall = before->stall;
  damier_international_apply (&after->position, move);
  damier_international_track_stall (&after->stall, &before->position, &after->position);
}

static inline guint64
game_hash (const DamierPosition *position)
{
  return damier_hash_tops (position);
}

static inline gboolean
game_must_capture (const DamierPosition *position)
{
  return damier_international_jumpers (position) != 0;
}

/* I7. */
static inline int
game_judge_board (const DamierPosition *position)
{
  return damier_international_can_move (position) ? 0 : -DAMIER_SCORE_WIN;
}

static inline int
game_count_plies_left (const DamierStall *stall)
{
  return (int) damier_stall_count_plies_left (stall, DAMIER_INTERNATIONAL_STALL_LIMIT);
}

/* I8. */
static inline int
game_judge_stall (const DamierPosition *position)
{
  return 0;
}

static inline gboolean
game_probe (DamierTables *tables, const DamierFrame *frame, int *score)
{
  return damier_international_fits_tables (&frame->position) && tables != NULL &&
         damier_tables_probe_in_game (tables, &damier_international_rules, &frame->position,
                                      &(DamierPast){ frame->stall }, score);
}

static inline int
count_side (const DamierPosition *position, DamierSide side)
{
  return MAN * (int) damier_squares_count (damier_position_men (position, side)) +
         KING * (int) damier_squares_count (position->pieces[side] & position->kings);
}

static inline int
game_count_plainly (const DamierPosition *position)
{
  return count_side (position, position->to_move) -
         count_side (position, damier_opponent (position->to_move));
}

static inline void
game_describe (const DamierPosition *position, DamierFeatures *features)
{
  DamierSide other = damier_opponent (position->to_move);
  guint pieces = damier_squares_count (damier_position_occupied (position));

  features->planes[0] = damier_position_men (position, position->to_move);
  features->planes[1] = damier_position_men (position, other);
  features->planes[2] = position->pieces[position->to_move] & position->kings;
  features->planes[3] = position->pieces[other] & position->kings;
  features->to_move = position->to_move;
  features->base = game_count_plainly (position);
  features->bonus = 0;
  features->stage = 0;
  features->head = (pieces > 12) + (pieces > 20) + (pieces > 28);
}

/* An advantage that makes no progress is worth less and less, so the search looks for some. */
static inline int
game_weigh_stall (const DamierFrame *frame, int estimate)
{
  return estimate * (128 - (int) frame->stall.plies) / 128;
}

static inline int
game_rate_move (const DamierPosition *position, const DamierNetMove *move)
{
  return move->crowns ? DAMIER_MAX_MERIT / 2 : 0;
}

const DamierSearcher damier_international_searcher = {
  .rules = &damier_international_rules,
  .shape = { .n_planes = 4, .n_stages = 1 },
  .has_captures = TRUE,
  .has_repetition = TRUE,
  .levels = {
    { .nodes = 1, .noise = 120, .is_blind = TRUE, .liking = 25 },
    { .nodes = 1, .noise = 40, .overlooked = 45, .liking = 60 },
    { .nodes = 20, .noise = 40, .overlooked = 30, .liking = 45 },
    { .nodes = 300, .noise = 10, .liking = 55 },
    { .nodes = 700, .noise = 12, .liking = 16 },
    { .nodes = 2500, .noise = 6, .liking = 10 },
    { .nodes = 20000, .noise = 4 },
    { .nodes = 1000000 },
  },
  .endgames = &damier_international_endgames,
  .manners = damier_draughts_manners,
  DAMIER_SEARCHER_FUNCTIONS,
};
