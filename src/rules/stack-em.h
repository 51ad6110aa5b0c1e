/* What both ways of playing Stack'Em have in common. */

#pragma once

#include <glib/gi18n.h>

#include "rules/draughts-walk.h"
#include "rules/stack-em-moves.h"

extern const DamierReason damier_stack_em_not_yours;

gboolean damier_stack_em_check_piece (const DamierWalk *walk, DamierRefusal *refusal);
gboolean damier_stack_em_hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal);
gboolean damier_stack_em_stop (DamierWalk *walk, DamierRefusal *refusal);
gboolean damier_stack_em_check_pass (const DamierPosition *position, DamierRefusal *refusal);
gboolean damier_stack_em_check_setup (DamierPosition *position, GError **error);

/* Members of a DamierRules. */
#define DAMIER_STACK_EM_SHARED_RULES                                                               \
  .summary = N_ ("Carry off your prisoners under your stacks, before they are set free."),         \
  .short_summary = N_ ("Four against four, for a game of a few minutes."),                         \
  .start = { .pieces = { DAMIER_DRAUGHTS_BLACK_START, DAMIER_DRAUGHTS_WHITE_START },               \
             .to_move = DAMIER_WHITE },                                                            \
  .short_start = { .pieces = { DAMIER_DRAUGHTS_BLACK_SHORT_START,                                  \
                               DAMIER_DRAUGHTS_WHITE_SHORT_START },                                \
                   .to_move = DAMIER_WHITE },                                                      \
  .grid = &damier_grid_8x8, .squares = DAMIER_DARK_SQUARES, .is_numbered = TRUE,                   \
  .has_stacks = TRUE, .jump_sign = 'x', .longest_step = 1, .longest_jump = 2, .n_checkers = 12,    \
  .stall_limit = DAMIER_DRAUGHTS_STALL_LIMIT, .track_stall = damier_stack_em_track_stall,          \
  .not_yours = &damier_stack_em_not_yours, .check_piece = damier_stack_em_check_piece,             \
  .check_pass = damier_stack_em_check_pass, .check_setup = damier_stack_em_check_setup
