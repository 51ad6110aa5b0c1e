#include "learn/material.h"

/* Stacks can go on taking each other's tops for a long time. */
#define MAX_EXCHANGE 12

#define PROOF_NODES 100000

/* In men: what a king that flies is worth over one, and more than any line can gain. */
#define FLYING_CROWN 2
#define EVERYTHING 200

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

static int
get_crown_worth (const DamierRules *rules)
{
  return damier_material_kings_fly (rules) ? FLYING_CROWN : 0;
}

int
damier_material_weigh (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  int kings = damier_material_count_kings (position, side) -
              damier_material_count_kings (position, damier_opponent (side));

  return damier_material_lead (position, side) + get_crown_worth (rules) * kings;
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
  int crown_worth;
  gint64 nodes_left; /* once it is negative, gains mean nothing */
} Search;

static int
weigh_move (const Search *search, const DamierPosition *position, const DamierNetMove *move)
{
  DamierPosition after;

  if (move->taken == 0)
    return 0;
  if (!search->rules->has_stacks)
    return (int) damier_squares_count (move->taken) +
           search->crown_worth *
               ((int) damier_squares_count (position->kings & move->taken) + move->crowns);

  after = *position;
  search->rules->apply (&after, move);
  return damier_material_lead (&after, position->to_move) -
         damier_material_lead (position, position->to_move);
}

int
damier_material_weigh_move (const DamierRules *rules,
                            const DamierPosition *position,
                            const DamierNetMove *move)
{
  return weigh_move (&(Search){ rules, get_crown_worth (rules) }, position, move);
}

/* The gain of the player to move after `plies`, and then any captures that are due. It is exact
 * between `at_least` and `at_most`. */
static int
find_gain (Search *search, const DamierPosition *position, int plies, int at_least, int at_most)
{
  DamierNetMoveList moves;

  search->rules->list_net_moves (position, &moves);
  if (--search->nodes_left < 0 || plies == -MAX_EXCHANGE || (plies <= 0 && !are_captures (&moves)))
    return 0;

  for (guint i = 0; i < moves.length && at_least < at_most; i++)
    {
      int gain = weigh_move (search, position, &moves.moves[i]);
      DamierPosition after = *position;

      search->rules->apply (&after, &moves.moves[i]);
      gain -= find_gain (search, &after, plies - 1, gain - at_most, gain - at_least);
      at_least = MAX (at_least, gain);
    }
  return at_least;
}

static int
foresee (Search search, const DamierPosition *position, DamierSide side, guint plies)
{
  int gain = find_gain (&search, position, (int) plies, -EVERYTHING, EVERYTHING);

  return side == position->to_move ? gain : -gain;
}

int
damier_material_foresee (const DamierRules *rules,
                         const DamierPosition *position,
                         DamierSide side,
                         guint plies)
{
  int lead = damier_material_lead (position, side) +
             foresee ((Search){ rules, 0, G_MAXINT64 }, position, side, plies);

  return CLAMP (lead, -(int) rules->n_checkers, (int) rules->n_checkers);
}

int
damier_material_foresee_gain (const DamierRules *rules,
                              const DamierPosition *position,
                              DamierSide side,
                              guint plies)
{
  return foresee ((Search){ rules, get_crown_worth (rules), G_MAXINT64 }, position, side, plies);
}

gboolean
damier_material_can_force (const DamierRules *rules,
                           const DamierPosition *position,
                           DamierSide side,
                           guint plies,
                           int gain)
{
  Search search = { rules, get_crown_worth (rules), PROOF_NODES };
  int found = side == position->to_move
                  ? find_gain (&search, position, (int) plies, gain - 1, gain)
                  : -find_gain (&search, position, (int) plies, -gain, -gain + 1);

  return found >= gain && search.nodes_left >= 0;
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
      int gain = damier_material_weigh_move (rules, position, &captures->moves[i]);

      rules->apply (&after, &captures->moves[i]);
      gain += damier_material_foresee_gain (rules, &after, position->to_move, 0);
      if (gain > most)
        {
          most = gain;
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
  return foresee ((Search){ rules, 0, G_MAXINT64 }, position, side, 0);
}
