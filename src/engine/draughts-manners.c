#include "config.h"

#include "engine/draughts-manners.h"

#include <glib/gi18n.h>

static int
count_rows_gone (const DamierRules *rules, DamierSide side, DamierSquare square)
{
  return damier_square_rank (rules->grid,
                             side == DAMIER_WHITE ? square : damier_square_turn (square));
}

static gboolean
moves_front_man (const DamierRules *rules,
                 const DamierPosition *position,
                 const DamierNetMove *move)
{
  DamierSide side = position->to_move;

  DAMIER_FOR_EACH_SQUARE (man, damier_position_men (position, side))
    if (count_rows_gone (rules, side, man) > count_rows_gone (rules, side, move->from))
      return FALSE;
  return !damier_squares_have (position->kings, move->from);
}

static gboolean
goes_to_a_side (const DamierRules *rules, const DamierPosition *position, const DamierNetMove *move)
{
  return damier_square_file (rules->grid, move->to) % (rules->grid->size - 1) == 0;
}

/* Plays the move on `position`. */
static void
list_jumps_after (const DamierRules *rules,
                  DamierPosition *position,
                  const DamierNetMove *move,
                  DamierNetMoveList *jumps)
{
  rules->apply (position, move);
  rules->list_net_moves (position, jumps);
  if (jumps->length > 0 && jumps->moves[0].taken == 0)
    jumps->length = 0;
}

static gboolean
offers_a_jump (const DamierRules *rules, const DamierPosition *position, const DamierNetMove *move)
{
  DamierPosition after = *position;
  DamierNetMoveList jumps;

  list_jumps_after (rules, &after, move, &jumps);
  return move->taken == 0 && jumps.length > 0;
}

static gboolean
offers_a_trade (const DamierRules *rules, const DamierPosition *position, const DamierNetMove *move)
{
  DamierPosition after = *position;
  DamierNetMoveList jumps;

  list_jumps_after (rules, &after, move, &jumps);
  for (guint i = 0; i < jumps.length; i++)
    {
      DamierPosition taken = after;
      DamierNetMoveList jumps_back;

      list_jumps_after (rules, &taken, &jumps.moves[i], &jumps_back);
      if (jumps_back.length == 0)
        return FALSE;
    }
  return move->taken == 0 && jumps.length > 0;
}

static gboolean
goes_to_the_middle (const DamierRules *rules,
                    const DamierPosition *position,
                    const DamierNetMove *move)
{
  int file = damier_square_file (rules->grid, move->to) - rules->grid->size / 2;
  int rank = damier_square_rank (rules->grid, move->to) - rules->grid->size / 2;

  /* The four middle files and ranks. */
  return MIN (file, rank) >= -2 && MAX (file, rank) <= 1;
}

const DamierManner damier_draughts_manners[DAMIER_N_LEVELS] = {
  { N_ ("Plays without looking"),
    N_ ("I play without looking, so I often leave you a piece to take."), offers_a_jump },
  { N_ ("Rushes for a king"), N_ ("I am in a hurry for a king, so I like to rush my front man."),
    moves_front_man },
  { N_ ("Likes the sides"), N_ ("I am careful: I like the sides, where nobody can jump me."),
    goes_to_a_side },
  { N_ ("Loves to trade"), N_ ("I love jumps: I like to give you a piece and take one back."),
    offers_a_trade },
  { N_ ("Likes the middle"), N_ ("I like to hold the middle of the board."), goes_to_the_middle },
  { N_ ("Keeps its pieces together"), N_ ("I like to keep my pieces close together."),
    damier_manner_likes_company },
  { N_ ("Plans ahead"), N_ ("I plan several moves ahead.") },
  { N_ ("Sees furthest"), N_ ("I look further ahead than any of the others.") },
};
