#include "config.h"

#include "engine/draughts-manners.h"

#include <glib/gi18n.h>

#include "rules/draughts-moves.h"

/* Files c to f of ranks 3 to 6. */
#define MIDDLE G_GUINT64_CONSTANT (0x00003c3c3c3c0000)

static int
count_rows_gone (DamierSide side, DamierSquare square)
{
  return damier_square_rank (&damier_grid_8x8,
                             side == DAMIER_WHITE ? square : damier_square_turn (square));
}

static gboolean
moves_front_man (const DamierPosition *position, const DamierNetMove *move)
{
  DamierSide side = position->to_move;

  DAMIER_FOR_EACH_SQUARE (man, damier_position_men (position, side))
    if (count_rows_gone (side, man) > count_rows_gone (side, move->from))
      return FALSE;
  return !damier_squares_have (position->kings, move->from);
}

static gboolean
goes_to_a_side (const DamierPosition *position, const DamierNetMove *move)
{
  return damier_square_file (&damier_grid_8x8, move->to) == 0 ||
         damier_square_file (&damier_grid_8x8, move->to) == 7;
}

/* A level that looks at the reply still refuses the offers that win nothing back. */
static gboolean
offers_a_jump (const DamierPosition *position, const DamierNetMove *move)
{
  DamierSide side = position->to_move;
  DamierPosition after = *position;

  after.pieces[side] = (after.pieces[side] & ~damier_bit (move->from)) | damier_bit (move->to);
  after.to_move = damier_opponent (side);
  return move->taken == 0 && damier_draughts_must_jump (&after);
}

static gboolean
goes_to_the_middle (const DamierPosition *position, const DamierNetMove *move)
{
  return damier_squares_have (MIDDLE, move->to);
}

static gboolean
joins_its_friends (const DamierPosition *position, const DamierNetMove *move)
{
  return damier_manner_likes_company (&damier_grid_8x8, position, move);
}

const DamierManner damier_draughts_manners[DAMIER_N_LEVELS] = {
  { N_ ("Plays without looking"),
    N_ ("I play without looking, so I often leave you a piece to take."), offers_a_jump },
  { N_ ("Rushes for a king"), N_ ("I am in a hurry for a king, so I like to rush my front man."),
    moves_front_man },
  { N_ ("Likes the sides"), N_ ("I am careful: I like the sides, where nobody can jump me."),
    goes_to_a_side },
  { N_ ("Loves to trade"), N_ ("I love jumps: I like to give you a piece and take one back."),
    offers_a_jump },
  { N_ ("Likes the middle"), N_ ("I like to hold the middle of the board."), goes_to_the_middle },
  { N_ ("Keeps its pieces together"), N_ ("I like to keep my pieces close together."),
    joins_its_friends },
  { N_ ("Plans ahead"), N_ ("I plan several moves ahead.") },
  { N_ ("Sees furthest"), N_ ("I look further ahead than any of the others.") },
};
