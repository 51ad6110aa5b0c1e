#include "learn/reasons/outlook.h"

#include "learn/material.h"
#include "rules/walk.h"

#define WIN_NODES 30000

DamierPosition
damier_pass_turn (const DamierPosition *position)
{
  DamierPosition passed = *position;

  passed.to_move = damier_opponent (position->to_move);
  return passed;
}

static DamierSide
get_owner (const DamierPosition *position, DamierSquare square)
{
  return damier_squares_have (position->pieces[DAMIER_BLACK], square) ? DAMIER_BLACK : DAMIER_WHITE;
}

DamierSquare
damier_find_first_jumped (const DamierRules *rules,
                          const DamierPosition *position,
                          const DamierMove *capture)
{
  return damier_squares_first (
      damier_squares_between (rules->grid, capture->squares[0], capture->squares[1]) &
      damier_position_occupied (position));
}

DamierSquares
damier_find_attacked (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  DamierPosition turn = *position;
  DamierSquares attacked = 0;
  DamierNetMoveList moves;

  turn.to_move = get_owner (position, square);
  rules->list_net_moves (&turn, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (moves.moves[i].from == square && moves.moves[i].taken != 0)
      {
        DamierMove route = damier_rules_find_route (rules, &turn, &moves.moves[i]);

        attacked |= damier_bit (damier_find_first_jumped (rules, &turn, &route));
      }
  return attacked;
}

gboolean
damier_is_between (const DamierGrid *grid, DamierSquare square, DamierSquares others)
{
  DAMIER_FOR_EACH_SQUARE (one, others)
    DAMIER_FOR_EACH_SQUARE (other, others)
      if (damier_squares_have (damier_squares_between (grid, one, other), square))
        return TRUE;
  return FALSE;
}

gboolean
damier_is_backward_jump (const DamierRules *rules,
                         const DamierPosition *position,
                         const DamierMove *capture)
{
  DamierStride stride =
      damier_stride_between (rules->grid, capture->squares[0], capture->squares[1]);

  return !damier_squares_have (position->kings, capture->squares[0]) &&
         (stride.ranks < 0) == (position->to_move == DAMIER_WHITE);
}

gboolean
damier_is_jump_from_afar (const DamierRules *rules,
                          const DamierPosition *position,
                          const DamierMove *capture)
{
  return !damier_squares_touch (rules->grid, capture->squares[0],
                                damier_find_first_jumped (rules, position, capture));
}

static gboolean
is_overruled (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  DamierRefusal refusal;
  DamierWalk walk;

  return !damier_walk_begin (&walk, rules, position, square, &refusal) &&
         g_str_equal (refusal.reason->id, "must-take-most");
}

DamierSquares
damier_find_overruled (const DamierRules *rules, const DamierPosition *position)
{
  DamierSquares overruled = 0;
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  if (moves.length == 0 || damier_squares_count (moves.moves[0].taken) < 2)
    return 0;
  DAMIER_FOR_EACH_SQUARE (square, position->pieces[position->to_move])
    if (is_overruled (rules, position, square))
      overruled |= damier_bit (square);
  return overruled;
}

guint
damier_count_legal_moves (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  return moves.length;
}

guint
damier_count_safe_moves (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;
  guint count = 0;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      rules->apply (&after, &moves.moves[i]);
      count += damier_material_can_force (
          rules, &after, position->to_move, 1,
          -damier_material_weigh_move (rules, position, &moves.moves[i]));
    }
  return count;
}

/* In every game, the last move is the winner's. Once `nodes` are spent, it means nothing. */
static gboolean
wins_within (const DamierRules *rules,
             const DamierPosition *position,
             DamierSide side,
             guint plies,
             int *nodes)
{
  gboolean is_own_turn = position->to_move == side;
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  if (moves.length == 0 || --*nodes < 0 || plies == 0)
    return moves.length == 0 && !is_own_turn;

  for (guint i = 0; i < moves.length && *nodes >= 0; i++)
    {
      DamierPosition after = *position;

      rules->apply (&after, &moves.moves[i]);
      if (wins_within (rules, &after, side, plies - 1, nodes) == is_own_turn)
        return is_own_turn;
    }
  return !is_own_turn;
}

gboolean
damier_can_outlast (const DamierRules *rules,
                    const DamierPosition *position,
                    DamierSide side,
                    guint plies)
{
  int nodes = WIN_NODES;

  return !wins_within (rules, position, side, plies, &nodes) && nodes >= 0;
}

int
damier_find_most_rows (const DamierRules *rules, const DamierPosition *position, DamierMove *move)
{
  int distance = damier_material_distance (rules, position, position->to_move);
  const DamierNetMove *best = NULL;
  DamierNetMoveList moves;
  int most = 0;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      int rows;

      rules->apply (&after, &moves.moves[i]);
      rows = distance - damier_material_distance (rules, &after, position->to_move);
      if (rows > most)
        {
          most = rows;
          best = &moves.moves[i];
        }
    }
  if (best != NULL && move != NULL)
    *move = damier_rules_find_route (rules, position, best);
  return most;
}

int
damier_measure_way (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  DamierSide side = get_owner (position, square);
  DamierPosition alone = *position;

  alone.pieces[side] = damier_bit (square);
  return damier_material_distance (rules, &alone, side);
}

DamierSquare
damier_find_hindmost (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  DamierSquare hindmost = DAMIER_NO_SQUARE;
  int longest = 0;

  if (damier_squares_count (position->pieces[side]) < 2)
    return DAMIER_NO_SQUARE;
  DAMIER_FOR_EACH_SQUARE (square, position->pieces[side])
    {
      int way = damier_measure_way (rules, position, square);

      if (way >= longest)
        hindmost = way > longest ? square : DAMIER_NO_SQUARE;
      longest = MAX (longest, way);
    }
  return hindmost;
}

gboolean
damier_is_central (const DamierGrid *grid, DamierSquare square)
{
  int file = damier_square_file (grid, square) - grid->size / 2;
  int rank = damier_square_rank (grid, square) - grid->size / 2;

  return file >= -2 && file <= 1 && rank >= -1 && rank <= 0;
}

gboolean
damier_is_on_long_diagonal (const DamierGrid *grid, DamierSquare square)
{
  return damier_square_file (grid, square) == damier_square_rank (grid, square);
}
