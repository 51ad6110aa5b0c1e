#include "learn/material.h"

/* Stacks can go on taking each other's tops for a long time. */
#define MAX_EXCHANGE 12

int
damier_material_count (const DamierPosition *position, DamierSide side)
{
  guint count = 0;

  DAMIER_FOR_EACH_SQUARE (square, position->pieces[side])
    {
      DamierPiece piece;

      if (damier_position_get (position, square, &piece))
        count += 1 + piece.guards;
    }
  return (int) count;
}

int
damier_material_lead (const DamierPosition *position, DamierSide side)
{
  return damier_material_count (position, side) -
         damier_material_count (position, damier_opponent (side));
}

int
damier_material_distance (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  DamierStall stall = { 0 };

  rules->track_stall (&stall, NULL, position);
  return stall.lows[side];
}

static gboolean
are_captures (const DamierNetMoveList *moves)
{
  return moves->length > 0 && moves->moves[0].taken != 0;
}

gboolean
damier_material_must_take (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  return are_captures (&moves);
}

/* The lead of the player to move after `plies`, and then any captures that are due. It is exact
 * between `at_least` and `at_most`. */
static int
find_lead (const DamierRules *rules,
           const DamierPosition *position,
           int plies,
           int at_least,
           int at_most)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  if (plies == -MAX_EXCHANGE || (plies <= 0 && !are_captures (&moves)))
    return damier_material_lead (position, position->to_move);

  for (guint i = 0; i < moves.length && at_least < at_most; i++)
    {
      DamierPosition after = *position;
      int lead;

      rules->apply (&after, &moves.moves[i]);
      lead = -find_lead (rules, &after, plies - 1, -at_most, -at_least);
      at_least = MAX (at_least, lead);
    }
  return at_least;
}

int
damier_material_foresee (const DamierRules *rules,
                         const DamierPosition *position,
                         DamierSide side,
                         guint plies)
{
  int lead =
      find_lead (rules, position, (int) plies, -DAMIER_CHECKERS_PER_SIDE, DAMIER_CHECKERS_PER_SIDE);

  return side == position->to_move ? lead : -lead;
}

int
damier_material_settle (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  return damier_material_foresee (rules, position, side, 0) - damier_material_lead (position, side);
}
