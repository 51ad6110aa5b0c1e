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

/* The lead of the player to move, once no capture is due. */
static int
settled_lead (const DamierRules *rules, const DamierPosition *position, guint plies)
{
  DamierNetMoveList moves;
  int best = -G_MAXINT;

  rules->list_net_moves (position, &moves);
  if (plies == 0 || !are_captures (&moves))
    return damier_material_lead (position, position->to_move);

  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      int lead;

      rules->apply (&after, &moves.moves[i]);
      lead = -settled_lead (rules, &after, plies - 1);
      best = MAX (best, lead);
    }
  return best;
}

int
damier_material_settle (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  int change = settled_lead (rules, position, MAX_EXCHANGE) -
               damier_material_lead (position, position->to_move);

  return side == position->to_move ? change : -change;
}
