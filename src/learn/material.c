#include "learn/material.h"

/* Stacks can go on taking each other's tops for a long time. */
#define MAX_EXCHANGE 12

#define PROOF_NODES 100000

int
damier_material_count (const DamierPosition *position, DamierSide side)
{
  guint count = 0;

  /* Searches call this at every leaf, so it reads the guards straight from the board. */
  DAMIER_FOR_EACH_SQUARE (square, position->pieces[side])
    count += 1 + position->beneath[square / 2] % DAMIER_ONE_PRISONER;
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

gboolean
damier_material_is_race (const DamierRules *rules)
{
  return damier_material_distance (rules, &rules->start, DAMIER_BLACK) > 0;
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

typedef struct
{
  const DamierRules *rules;
  gint64 nodes_left; /* once it is negative, leads mean nothing */
} Search;

/* The lead of the player to move after `plies`, and then any captures that are due. It is exact
 * between `at_least` and `at_most`. */
static int
find_lead (Search *search, const DamierPosition *position, int plies, int at_least, int at_most)
{
  DamierNetMoveList moves;

  search->rules->list_net_moves (position, &moves);
  if (--search->nodes_left < 0 || plies == -MAX_EXCHANGE || (plies <= 0 && !are_captures (&moves)))
    return damier_material_lead (position, position->to_move);

  for (guint i = 0; i < moves.length && at_least < at_most; i++)
    {
      DamierPosition after = *position;
      int lead;

      search->rules->apply (&after, &moves.moves[i]);
      lead = -find_lead (search, &after, plies - 1, -at_most, -at_least);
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
  Search search = { rules, G_MAXINT64 };
  int lead =
      find_lead (&search, position, (int) plies, -(int) rules->n_checkers, (int) rules->n_checkers);

  return side == position->to_move ? lead : -lead;
}

gboolean
damier_material_can_force (const DamierRules *rules,
                           const DamierPosition *position,
                           DamierSide side,
                           guint plies,
                           int lead)
{
  Search search = { rules, PROOF_NODES };
  int found = side == position->to_move
                  ? find_lead (&search, position, (int) plies, lead - 1, lead)
                  : -find_lead (&search, position, (int) plies, -lead, -lead + 1);

  return found >= lead && search.nodes_left >= 0;
}

static const DamierNetMove *
find_best_capture (const DamierRules *rules,
                   const DamierPosition *position,
                   const DamierNetMoveList *captures)
{
  const DamierNetMove *best = NULL;
  int most = G_MININT;

  for (guint i = 0; i < captures->length; i++)
    {
      DamierPosition after = *position;
      int lead;

      rules->apply (&after, &captures->moves[i]);
      lead = damier_material_foresee (rules, &after, position->to_move, 0);
      if (lead > most)
        {
          most = lead;
          best = &captures->moves[i];
        }
    }
  return best;
}

guint
damier_material_play_out (const DamierRules *rules,
                          const DamierPosition *position,
                          DamierMove *moves,
                          guint most)
{
  DamierNetMoveList captures;
  DamierPosition now;
  guint count = 0;

  damier_rules_play (rules, position, &moves[0], &now, NULL);
  for (rules->list_net_moves (&now, &captures); count < most && are_captures (&captures);
       rules->list_net_moves (&now, &captures))
    {
      const DamierNetMove *best = find_best_capture (rules, &now, &captures);

      moves[++count] = damier_rules_find_route (rules, &now, best);
      rules->apply (&now, best);
    }
  return count;
}

int
damier_material_settle (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  return damier_material_foresee (rules, position, side, 0) - damier_material_lead (position, side);
}
