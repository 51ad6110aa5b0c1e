#include "wall.h"

#include "rules/notation.h"

DamierSquares
wall_read (const DamierRules *rules, const char *names)
{
  DamierSquares wall = 0;

  do
    {
      DamierSquare square = damier_square_scan (rules, &names);

      if (square == DAMIER_NO_SQUARE || (*names != ',' && *names != '\0'))
        return 0;
      wall |= damier_bit (square);
    }
  while (*names++ != '\0');
  return wall;
}

GArray *
wall_list_moves (DamierSquares wall, const DamierRules *rules, const DamierPosition *position)
{
  GArray *allowed = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length && moves.moves[i].from != DAMIER_NO_SQUARE; i++)
    {
      DamierSquare from = moves.moves[i].from;
      DamierMove move;

      if (damier_squares_have (wall, position->to_move == DAMIER_BLACK ? from
                                                                       : damier_square_turn (from)))
        continue;
      move = damier_rules_find_route (rules, position, &moves.moves[i]);
      g_array_append_val (allowed, move);
    }
  return allowed;
}
