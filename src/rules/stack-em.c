/* Stack'Em: checkers in which what is taken goes under the taker. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/fen.h"
#include "rules/notation.h"
#include "rules/perft.h"
#include "rules/stack-em.h"

/* K4: the top checker goes to the bottom of the jumping stack. */
static void
take (DamierWalk *walk, DamierSquare jumped)
{
  DamierPosition *position = &walk->position;
  DamierPiece left;

  damier_stack_em_take_top (position, jumped);
  position->beneath[damier_walk_get_square (walk) / 2] += DAMIER_ONE_PRISONER;
  damier_walk_note (walk, DAMIER_EFFECT_IMPRISON, jumped, 1);
  if (damier_position_get (position, jumped, &left) && left.side == position->to_move)
    damier_walk_note (walk, DAMIER_EFFECT_FREE, jumped, left.guards + 1);
}

const DamierReason damier_stack_em_not_yours = {
  "not-yours", "K1", N_ ("That stack is your opponent’s: the checker on top decides.")
};

static const DamierDraughts stack_em = {
  .take = take,
  .blocked = { "blocked", "K2", N_ ("That stack is blocked: it has nowhere to go.") },
  .not_diagonal = { "not-diagonal", "K2",
                    N_ ("Stacks move diagonally, and stay on the dark squares.") },
  .man_moves_back = { "man-moves-back", "K2",
                      N_ ("A stack moves back only when a king is on top.") },
  .man_too_far = { "too-far", "K2",
                   N_ ("However tall it is, a stack moves only one square, unless it jumps.") },
  .king_too_far = { "too-far", "K2",
                    N_ ("Even under a king, a stack moves only one square, unless it jumps.") },
  .occupied = { "occupied", "K2",
                N_ ("A stack cannot climb onto another: it can only go to an empty square.") },
  .step_ends_move = { "step-ends-move", "K2",
                      N_ ("One step is a whole move: nothing can follow it.") },
  .man_jumps_back = { "man-jumps-back", "K4",
                      N_ ("A stack jumps back only when a king is on top.") },
  .jumps_own = { "jumps-own", "K4",
                 N_ ("You cannot jump over a stack that has your checker on top.") },
  .landing_occupied = { "landing-occupied", "K4", N_ ("A jump needs an empty square to land on.") },
  .no_route = { "no-route", "K4", N_ ("No run of jumps ends on that square.") },
  .man_must_jump = { "must-jump", "K4", N_ ("You must jump: when a stack can take, it has to."),
                     N_ ("You must jump: the stack on %1$s can jump over %2$s.") },
  .king_must_jump = { "must-jump", "K4", N_ ("You must jump: when a stack can take, it has to."),
                      N_ ("You must jump: the stack on %1$s can jump over %2$s.") },
  .must_jump_again = { "must-jump-again", "K4",
                       N_ ("Keep going: a stack that can jump again must."),
                       N_ ("You must jump again: from %1$s you can take %2$s.") },
  .step_after_jump = { "step-after-jump", "K4", N_ ("Only another jump can follow a jump.") },
  .crowning_ends_move = { "crowning-ends-move", "K4",
                          N_ ("Crowning ends the move: the new king waits for your next turn.") },
  .jumped_twice = { "jumped-twice", "K4", N_ ("A square is jumped only once in a move.") },
  .may_not_pass = { "may-not-pass", "K3", N_ ("You cannot pass in this game.") },
};

gboolean
damier_stack_em_check_piece (const DamierWalk *walk, DamierRefusal *refusal)
{
  return damier_draughts_check_piece (&stack_em, walk, refusal);
}

gboolean
damier_stack_em_hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  return damier_draughts_hop (&stack_em, walk, to, refusal);
}

/* K6: a stack that ends its move on the far row unloads its prisoners. */
static void
unload_on_far_row (DamierWalk *walk)
{
  DamierSquare square = damier_walk_get_square (walk);
  guint8 *beneath = &walk->position.beneath[square / 2];
  guint prisoners = *beneath / DAMIER_ONE_PRISONER;

  if (prisoners == 0 ||
      !damier_squares_have (damier_draughts_far_row (walk->position.to_move), square))
    return;
  *beneath %= DAMIER_ONE_PRISONER;
  damier_walk_note (walk, DAMIER_EFFECT_UNLOAD, square, prisoners);
}

gboolean
damier_stack_em_stop (DamierWalk *walk, DamierRefusal *refusal)
{
  if (!damier_draughts_check_stop (&stack_em, walk, refusal))
    return FALSE;
  unload_on_far_row (walk);
  return TRUE;
}

gboolean
damier_stack_em_check_pass (const DamierPosition *position, DamierRefusal *refusal)
{
  return damier_refuse (refusal, &stack_em.may_not_pass, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
}

gboolean
damier_stack_em_check_setup (DamierPosition *position, GError **error)
{
  DamierSquares uncrowned = damier_draughts_uncrowned (position);

  if (uncrowned == 0)
    return TRUE;
  g_set_error (error, DAMIER_SETUP_ERROR, DAMIER_SETUP_ERROR_IMPOSSIBLE,
               _ ("The man on %s stands on its far row, where it would be a king"),
               damier_square_name (&damier_stack_em_rules, damier_squares_first (uncrowned)));
  return FALSE;
}

DAMIER_DEFINE_PERFT (damier_stack_em_list_net_moves,
                     damier_stack_em_apply,
                     damier_draughts_count_moves)

const DamierRules damier_stack_em_rules = {
  .id = "stack-em",
  .name = N_ ("Stack’Em"),
  .pdn_variant = "Stack'Em",
  .list_net_moves = damier_stack_em_list_net_moves,
  .apply = damier_stack_em_apply,
  .perft = perft,
  .hop = damier_stack_em_hop,
  .stop = damier_stack_em_stop,
  DAMIER_STACK_EM_SHARED_RULES,
};
