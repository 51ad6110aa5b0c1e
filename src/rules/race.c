/* Coast-to-Coast: a race across the diamond and back. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/fen.h"
#include "rules/notation.h"
#include "rules/perft.h"
#include "rules/race-moves.h"
#include "rules/walk.h"

/* c2, b3 and c3; the same, turned half round. */
#define SHORT_BLACK_CAMP G_GUINT64_CONSTANT (0x0000000000060400)
#define SHORT_WHITE_CAMP G_GUINT64_CONSTANT (0x0020600000000000)

static const DamierReason not_yours = {
  "not-yours", NULL, N_ ("That piece is your opponent’s: move one of your own.")
};
static const DamierReason blocked = { "blocked", "C1",
                                      N_ ("That piece is blocked: it has nowhere to go.") };
static const DamierReason man_moves_back = { "man-moves-back", "C1",
                                             N_ ("A man goes forward or sideways, never back.") };
static const DamierReason too_far = {
  "too-far", "C1",
  N_ ("A piece steps one square, or jumps over its neighbour. Neither leads there.")
};
static const DamierReason occupied = {
  "occupied", "C1", N_ ("That square is taken: a piece can only go to an empty one.")
};
static const DamierReason nothing_to_jump = { "nothing-to-jump", "C2",
                                              N_ ("There is no piece there to jump over.") };
static const DamierReason landing_occupied = { "landing-occupied", "C2",
                                               N_ ("A jump needs an empty square to land on.") };
static const DamierReason step_ends_move = {
  "step-ends-move", "C2", N_ ("One step is a whole move: nothing can follow it.")
};
static const DamierReason step_after_jump = { "step-after-jump", "C2",
                                              N_ ("Only another jump can follow a jump.") };
static const DamierReason man_jumps_back = { "man-jumps-back", "C3",
                                             N_ ("A man never goes back, not even by jumping.") };
static const DamierReason lands_twice = {
  "lands-twice", "C3", N_ ("A run of jumps never comes back to a square it has stood on.")
};
static const DamierReason must_leave_home = {
  "must-leave-home", "C4", N_ ("The new king must use its free move to leave that home.")
};
static const DamierReason home_ends_move = {
  "home-ends-move", "C6", N_ ("A king that reaches its home leaves the board, and the move ends.")
};
static const DamierReason stops_on_far_home = {
  "stops-on-far-home", "C7",
  N_ ("A king may jump through your opponent’s home, but not stop there.")
};
static const DamierReason race_is_over = {
  "game-over", "C8", N_ ("The race is over: all of one side’s pieces are home.")
};
static const DamierReason may_not_pass = { "may-not-pass", "C9",
                                           N_ ("You may pass only when you have no move.") };

static gboolean
carries_king (const DamierWalk *walk)
{
  return damier_squares_have (walk->position.kings, damier_walk_get_square (walk));
}

static gboolean
is_far_home (const DamierWalk *walk, DamierSquare square)
{
  return damier_squares_have (damier_race_home (damier_opponent (walk->position.to_move)), square);
}

static gboolean
is_own_home (const DamierWalk *walk, DamierSquare square)
{
  return damier_squares_have (damier_race_home (walk->position.to_move), square);
}

static gboolean
goes_back (const DamierWalk *walk, const DamierStride *stride)
{
  int rows = stride->files + stride->ranks;

  return !carries_king (walk) && (walk->position.to_move == DAMIER_BLACK ? rows < 0 : rows > 0);
}

/* C1, C2, C7. NULL when the step is sound. */
static const DamierReason *
fault_of_step (const DamierWalk *walk, const DamierStride *stride)
{
  if (damier_squares_count (walk->visited) > 1)
    return &step_after_jump;
  if (goes_back (walk, stride))
    return &man_moves_back;
  if (damier_squares_have (damier_position_occupied (&walk->position), stride->next))
    return &occupied;
  if (carries_king (walk) && is_far_home (walk, stride->next))
    return &stops_on_far_home;
  return NULL;
}

static gboolean
can_jump_on_from (const DamierWalk *walk, DamierSquare square)
{
  DamierSquares pieces = damier_position_occupied (&walk->position);

  return (damier_race_hops (damier_bit (square), &pieces, DAMIER_RACE_BOTH_WAYS) & ~pieces &
          ~walk->visited) != 0;
}

/* C2, C3, C7. NULL when the jump is sound. */
static const DamierReason *
fault_of_jump (const DamierWalk *walk, const DamierStride *stride, DamierSquare to)
{
  DamierSquares pieces = damier_position_occupied (&walk->position);

  if (!damier_squares_have (pieces, stride->next))
    return goes_back (walk, stride) ? &man_moves_back : &nothing_to_jump;
  if (goes_back (walk, stride))
    return &man_jumps_back;
  if (damier_squares_have (pieces, to))
    return &landing_occupied;
  if (damier_squares_have (walk->visited, to))
    return &lands_twice;
  if (carries_king (walk) && is_far_home (walk, to) && !can_jump_on_from (walk, to))
    return &stops_on_far_home;
  return NULL;
}

static const DamierReason *
fault_of_hop (const DamierWalk *walk, const DamierStride *stride, DamierSquare to)
{
  if (walk->ended)
    return is_own_home (walk, damier_walk_get_square (walk)) ? &home_ends_move : &step_ends_move;
  if (damier_race_is_over (&walk->position))
    return &race_is_over;
  if (stride->length == 1)
    return fault_of_step (walk, stride);
  if (stride->length == 2)
    return fault_of_jump (walk, stride, to);
  return &too_far;
}

static void
visit_home (DamierWalk *walk, DamierSquare square)
{
  /* C4, C5: the man is crowned, and its free move starts afresh. */
  if (is_far_home (walk, square) && !carries_king (walk))
    {
      damier_walk_crown (walk);
      walk->visited = damier_bit (square);
      walk->ended = FALSE;
    }
  /* C6: the king leaves the board. */
  else if (is_own_home (walk, square))
    {
      damier_position_clear (&walk->position, square);
      damier_walk_note (walk, DAMIER_EFFECT_GO_HOME, square, 1);
      walk->ended = TRUE;
    }
}

static gboolean
hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  DamierSquare from = damier_walk_get_square (walk);
  DamierStride stride = damier_stride_between (walk->rules->grid, from, to);
  const DamierReason *fault = fault_of_hop (walk, &stride, to);

  if (fault != NULL)
    return damier_refuse (refusal, fault, from, to,
                          stride.length == 2 ? damier_bit (stride.next) : 0);

  damier_walk_carry (walk, stride.length == 1 ? DAMIER_EFFECT_STEP : DAMIER_EFFECT_JUMP, to);
  walk->ended = stride.length == 1;
  visit_home (walk, to);
  return TRUE;
}

/* C2: a run may stop after any jump. C4, C7: but not on the far home. */
static gboolean
stop (DamierWalk *walk, DamierRefusal *refusal)
{
  DamierSquare square = damier_walk_get_square (walk);

  return !is_far_home (walk, square) ||
         damier_refuse (refusal, walk->crowned ? &must_leave_home : &stops_on_far_home, square,
                        DAMIER_NO_SQUARE, 0);
}

static gboolean
check_piece (const DamierWalk *walk, DamierRefusal *refusal)
{
  DamierSquare from = damier_walk_get_square (walk);

  if (damier_race_is_over (&walk->position))
    return damier_refuse (refusal, &race_is_over, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
  return damier_walk_get_targets (walk) != 0 ||
         damier_refuse (refusal, &blocked, from, DAMIER_NO_SQUARE, 0);
}

/* C9: only a player with no move passes. */
static gboolean
check_pass (const DamierPosition *position, DamierRefusal *refusal)
{
  DamierSquares movable = damier_rules_get_movable (&damier_race_rules, position);

  if (damier_race_is_over (position))
    return damier_refuse (refusal, &race_is_over, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
  return movable == 0 ||
         damier_refuse (refusal, &may_not_pass, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, movable);
}

/* C4: both homes are empty at the end of every turn. */
static gboolean
check_setup (DamierPosition *position, GError **error)
{
  DamierSquares on_home = damier_position_occupied (position) &
                          (damier_race_home (DAMIER_BLACK) | damier_race_home (DAMIER_WHITE));

  if (on_home == 0)
    return TRUE;
  g_set_error (error, DAMIER_SETUP_ERROR, DAMIER_SETUP_ERROR_IMPOSSIBLE,
               _ ("A piece stands on the home %s, which is always empty between turns"),
               damier_square_name (&damier_race_rules, damier_squares_first (on_home)));
  return FALSE;
}

static inline guint
count_moves (const DamierPosition *position)
{
  DamierNetMoveList moves;

  damier_race_list_net_moves (position, &moves);
  return moves.length;
}

DAMIER_DEFINE_PERFT (damier_race_list_net_moves, damier_race_apply, count_moves)

const DamierRules damier_race_rules = {
  .id = "coast-to-coast",
  .name = N_ ("Coast-to-Coast"),
  .summary = N_ ("Race all your pieces across the diamond and back home. Nobody is taken."),
  .short_summary = N_ ("Three pieces each, for a race of a few minutes."),
  .pdn_variant = "Coast-to-Coast",
  .start = { .pieces = { DAMIER_RACE_BLACK_CAMP, DAMIER_RACE_WHITE_CAMP },
             .to_move = DAMIER_BLACK },
  .short_start = { .pieces = { SHORT_BLACK_CAMP, SHORT_WHITE_CAMP }, .to_move = DAMIER_BLACK },
  .grid = &damier_grid_8x8,
  .squares = G_MAXUINT64,
  .homes = { 1, G_GUINT64_CONSTANT (1) << (DAMIER_N_SQUARES - 1) },
  .is_diamond = TRUE,
  .jump_sign = '-',
  .longest_step = 1,
  .longest_jump = 2,
  .n_checkers = 12,
  .stall_limit = DAMIER_RACE_STALL_LIMIT,
  .list_net_moves = damier_race_list_net_moves,
  .apply = damier_race_apply,
  .perft = perft,
  .track_stall = damier_race_track_stall,
  .not_yours = &not_yours,
  .check_piece = check_piece,
  .hop = hop,
  .stop = stop,
  .check_pass = check_pass,
  .check_setup = check_setup,
};
