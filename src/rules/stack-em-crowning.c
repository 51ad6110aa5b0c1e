/* Stack'Em where a jump crowns: the two rules of its leaflet, over Stack'Em's own. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/draughts-walk.h"
#include "rules/perft.h"
#include "rules/stack-em-crowning-moves.h"
#include "rules/stack-em.h"

static gboolean
hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  if (!damier_stack_em_hop (walk, to, refusal))
    return FALSE;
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
  .list_net_moves = damier_stack_em_crowning_list_net_moves,
  .apply = damier_stack_em_crowning_apply,
  .perft = perft,
  .hop = hop,
  DAMIER_STACK_EM_SHARED_RULES,
};
