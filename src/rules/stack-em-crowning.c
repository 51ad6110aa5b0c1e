/* Stack'Em where a jump crowns: the two rules of its leaflet, over Stack'Em's own. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/draughts-walk.h"
#include "rules/perft.h"
#include "rules/stack-em-crowning-moves.h"
#include "rules/stack-em.h"

static const DamierReason must_jump_as_king = {
  "must-jump-again", "K8",
  N_ ("Keep going: your jump made a king, and a king must jump backward too."),
  N_ ("You must jump again: your new king on %1$s can take %2$s.")
};

static const DamierReason must_jump_same_stack = {
  "must-jump-again", "K9",
  N_ ("Keep going: that stack is still your opponent’s, so you can jump it again."),
  N_ ("You must jump again: from %1$s you can take %2$s once more.")
};

static gboolean
is_behind (const DamierWalk *walk, DamierSquare square)
{
  return (square < damier_walk_get_square (walk)) == (walk->position.to_move == DAMIER_WHITE);
}

/* A run that Stack'Em would let stop cites the rule that makes it go on. Returns FALSE. */
static gboolean
cite_leaflet (const DamierWalk *walk, DamierRefusal *refusal)
{
  if (refusal == NULL || !g_str_equal (refusal->reason->id, must_jump_as_king.id))
    return FALSE;
  if (damier_squares_have (walk->taken, refusal->other))
    refusal->reason = &must_jump_same_stack;
  else if (walk->crowned && is_behind (walk, refusal->other))
    refusal->reason = &must_jump_as_king;
  return FALSE;
}

static gboolean
stop (DamierWalk *walk, DamierRefusal *refusal)
{
  return damier_stack_em_stop (walk, refusal) || cite_leaflet (walk, refusal);
}

static gboolean
hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  if (!damier_stack_em_hop (walk, to, refusal))
    return cite_leaflet (walk, refusal);
  if (walk->taken == 0)
    return TRUE;

  /* K8: every jump crowns, and no crowning ends the run. */
  if (!damier_squares_have (walk->position.kings, to))
    damier_walk_crown (walk);
  walk->ended = FALSE;

  /* K9: a stack may be jumped again. */
  walk->barred = 0;
  return TRUE;
}

static inline guint
count_moves (const DamierPosition *position)
{
  DamierNetMoveList moves;

  damier_stack_em_crowning_list_net_moves (position, &moves);
  return moves.length;
}

DAMIER_DEFINE_PERFT (damier_stack_em_crowning_list_net_moves,
                     damier_stack_em_crowning_apply,
                     count_moves)

const DamierRules damier_stack_em_crowning_rules = {
  .id = "stack-em-crowning",
  .name = N_ ("Stack’Em, where a jump crowns"),
  .pdn_variant = "Stack'Em, crowning",
  .within = &damier_stack_em_rules,
  .choice_title = N_ ("A Jump Crowns"),
  .choice_summary = N_ ("Every jump makes a king, and a stack can be jumped again."),
  .list_net_moves = damier_stack_em_crowning_list_net_moves,
  .apply = damier_stack_em_crowning_apply,
  .perft = perft,
  .hop = hop,
  .stop = stop,
  DAMIER_STACK_EM_SHARED_RULES,
};
