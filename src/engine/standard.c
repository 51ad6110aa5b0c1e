#include "engine/draughts-hooks.h"
#include "engine/standard-endgames.h"
#include "engine/standard-safety.h"
#include "engine/tree.h"
#include "rules/standard-moves.h"

/* Past this lead a game is won anyway, so the network does not learn what a further piece is worth.
 * Without a bonus for each, a gift would cost nothing, and no one be warned of it. */
#define SURE_LEAD 2
#define SURPLUS_BONUS 40

#define SAFE_STEP_RATING 1500

static inline DamierTuning
game_get_tuning (void)
{
  return (DamierTuning){
    .futility_margin = 12,
    .futility_percent = 15,
    .futility_depth = 7,
    .probe_margin = 16,
    .full_moves = 1,
    .idle_plies = 3,
    .few_pieces = 10,
    .weighs_moves = TRUE,
    .extends_only_moves = TRUE,
    .caches_estimates = TRUE,
    .prefetches = TRUE,
    .moves_per_ply = DAMIER_MAX_MOVES,
  };
}

static inline void
game_list_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  damier_draughts_list_net_moves (position, moves);
}

static inline void
game_play (DamierFrame *after, const DamierFrame *before, const DamierNetMove *move)
{
  after->position = before->position;
  after->stall = before->stall;
  damier_standard_apply (&after->position, move);
  damier_standard_track_stall (&after->stall, &before->position, &after->position);
}

/* S5. */
static inline int
game_judge_board (const DamierPosition *position)
{
  return cannot_move (position) ? -DAMIER_SCORE_WIN : 0;
}

static inline int
game_count_plainly (const DamierPosition *position)
{
  return count_lead (position);
}

static inline DamierDraughtsView
view_opponent (const DamierPosition *position)
{
  DamierPosition passed = *position;

  passed.to_move = damier_opponent (position->to_move);
  return damier_draughts_view (&passed);
}

static inline int
game_rate_move (const DamierPosition *position, const DamierNetMove *move)
{
  DamierDraughtsView own = damier_draughts_view (position);
  DamierDraughtsView other = view_opponent (position);
  SafeSteps steps = find_safe_steps (&own, &other);
  gboolean is_safe = (steps.movers >> move->from & steps.targets >> move->to & 1) != 0;

  if (move->taken != 0)
    return rate_crowning (move);
  return rate_crowning (move) + (is_safe ? SAFE_STEP_RATING : -SAFE_STEP_RATING);
}

static inline guint64
game_hash (const DamierPosition *position)
{
  return damier_hash_tops (position);
}

static inline gboolean
game_probe (DamierTables *tables, const DamierFrame *frame, int *score)
{
  const DamierPosition *position = &frame->position;

  return damier_squares_count (damier_position_occupied (position)) <=
             DAMIER_STANDARD_RESULT_PIECES &&
         tables != NULL && damier_tables_probe (tables, &damier_standard_rules, position, score);
}

/* Whether what matters is how to finish the game, more than who will win it. */
static inline gboolean
is_finishing (const DamierPosition *position, int own, int other)
{
  return own + other <= 5 ||
         (own + other <= 8 &&
          (ABS (own - other) > 1 || position->kings == damier_position_occupied (position)));
}

/* After the first, a stage goes by the number of pieces. Its heads are for level men, level pieces
 * with a king among them, and the mover behind or ahead. */
static inline void
describe_material (const DamierPosition *position, DamierFeatures *features)
{
  static const guint8 stages[] = { 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 8 };
  int own = (int) damier_squares_count (position->pieces[position->to_move]);
  int other = (int) damier_squares_count (position->pieces[damier_opponent (position->to_move)]);

  features->stage = is_finishing (position, own, other)
                        ? 0
                        : stages[MIN (own + other, (int) G_N_ELEMENTS (stages) - 1)];
  features->head = own == other ? position->kings != 0 : 2 + (own > other);
  features->bonus = SURPLUS_BONUS * (own - other - CLAMP (own - other, -SURE_LEAD, SURE_LEAD));
}

/* Beside the pieces, the network is told where each side can step safely, which pieces have no such
 * step, and which of the mover's are under attack. */
static inline void
game_describe (const DamierPosition *position, DamierFeatures *features)
{
  DamierDraughtsView own = damier_draughts_view (position);
  DamierDraughtsView other = view_opponent (position);
  SafeSteps own_steps = find_safe_steps (&own, &other);
  SafeSteps other_steps = find_safe_steps (&other, &own);

  describe_tops (position, features);
  describe_material (position, features);
  features->planes[2] = own_steps.targets | damier_squares_beside (other_steps.targets);
  features->planes[3] =
      (damier_position_occupied (position) & ~(own_steps.movers | other_steps.movers)) |
      damier_squares_beside (find_victims (&other));
}

const DamierSearcher damier_standard_searcher = {
  .rules = &damier_standard_rules,
  .shape = { .n_planes = 4, .n_stages = 9 },
  .has_captures = TRUE,
  .has_repetition = TRUE,
  .levels = {
    { .nodes = 1, .noise = 120, .is_blind = TRUE, .liking = 25 },
    { .nodes = 1, .noise = 40, .overlooked = 45, .liking = 60 },
    { .nodes = 20, .noise = 40, .overlooked = 15, .liking = 45 },
    { .nodes = 130, .noise = 15, .liking = 60 },
    { .nodes = 350, .noise = 12, .liking = 16 },
    { .nodes = 1500, .noise = 6, .liking = 10 },
    { .nodes = 20000, .noise = 4 },
    { .nodes = 1000000 },
  },
  .endgames = &damier_standard_endgames,
  .manners = damier_draughts_manners,
  DAMIER_SEARCHER_FUNCTIONS,
};
