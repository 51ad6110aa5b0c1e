#include "engine/stack-em-hooks.h"
#include "engine/tree.h"
#include "rules/stack-em-crowning-moves.h"

static inline void
game_list_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  damier_stack_em_crowning_list_net_moves (position, moves);
}

static inline void
game_play (DamierFrame *after, const DamierFrame *before, const DamierNetMove *move)
{
  after->position = before->position;
  after->stall = before->stall;
  damier_stack_em_crowning_apply (&after->position, move);
  damier_stack_em_track_stall (&after->stall, &before->position, &after->position);
}

const DamierSearcher damier_stack_em_crowning_searcher = {
  .rules = &damier_stack_em_crowning_rules,
  .shape = { .n_planes = N_PLANES, .n_stages = 1 },
  .has_captures = TRUE,
  .has_repetition = TRUE,
  .levels = {
    { .nodes = 1, .noise = 120, .is_blind = TRUE, .liking = 25 },
    { .nodes = 1, .noise = 40, .overlooked = 45, .liking = 60 },
    { .nodes = 20, .noise = 40, .overlooked = 18, .liking = 48 },
    { .nodes = 160, .noise = 12, .liking = 48 },
    { .nodes = 350, .noise = 12, .liking = 16 },
    { .nodes = 1500, .noise = 6, .liking = 10 },
    { .nodes = 20000, .noise = 4 },
    { .nodes = 1000000 },
  },
  .manners = damier_draughts_manners,
  DAMIER_SEARCHER_FUNCTIONS,
};
