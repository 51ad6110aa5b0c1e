/* Coast-to-Coast's move generator on damier_grid_8x8, inline for the searches. */

#pragma once

#include "rules/rules.h"

#define DAMIER_RACE_LAST_ROW 14
#define DAMIER_RACE_STALL_LIMIT 80 /* C10 */
#define DAMIER_RACE_BLACK_CAMP G_GUINT64_CONSTANT (0x0000000003070f0e)
#define DAMIER_RACE_WHITE_CAMP G_GUINT64_CONSTANT (0x70f0e0c000000000)

static inline DamierSquares
damier_race_home (DamierSide side)
{
  return damier_bit (side == DAMIER_BLACK ? 0 : DAMIER_N_SQUARES - 1);
}

/* Every square of the set, one step further; those that fall off the board are lost. */
static inline DamierSquares
damier_race_shift (DamierSquares squares, int files, int ranks)
{
  int shift = files + 8 * ranks;

  if (files != 0)
    squares &= files > 0 ? G_GUINT64_CONSTANT (0x7f7f7f7f7f7f7f7f)
                         : G_GUINT64_CONSTANT (0xfefefefefefefefe);
  return shift > 0 ? squares << shift : squares >> -shift;
}

/* Which ways a piece goes, besides sideways. */
typedef enum
{
  DAMIER_RACE_UP = 1, /* towards h8 */
  DAMIER_RACE_DOWN = 2,
  DAMIER_RACE_BOTH_WAYS = DAMIER_RACE_UP | DAMIER_RACE_DOWN,
} DamierRaceWays;

/* C1: a man never goes back; a king goes any way. */
static inline DamierRaceWays
damier_race_ways (DamierSide side, gboolean is_king)
{
  if (is_king)
    return DAMIER_RACE_BOTH_WAYS;
  return side == DAMIER_BLACK ? DAMIER_RACE_UP : DAMIER_RACE_DOWN;
}

/* One step with no `over`; otherwise one jump over a square of `*over`. */
static inline DamierSquares
damier_race_hop (DamierSquares from, const DamierSquares *over, int files, int ranks)
{
  DamierSquares next = damier_race_shift (from, files, ranks);

  return over == NULL ? next : damier_race_shift (next & *over, files, ranks);
}

/* C3: jumps go the same ways as steps. */
static inline DamierSquares
damier_race_hops (DamierSquares from, const DamierSquares *over, DamierRaceWays ways)
{
  DamierSquares to = damier_race_hop (from, over, 1, -1) | damier_race_hop (from, over, -1, 1);

  if (ways & DAMIER_RACE_UP)
    to |= damier_race_hop (from, over, 1, 1) | damier_race_hop (from, over, 1, 0) |
          damier_race_hop (from, over, 0, 1);
  if (ways & DAMIER_RACE_DOWN)
    to |= damier_race_hop (from, over, -1, -1) | damier_race_hop (from, over, -1, 0) |
          damier_race_hop (from, over, 0, -1);
  return to;
}

/* C2: where one step, or a run of jumps over `others`, can end. C6: no run goes on from `home`. */
static inline DamierSquares
damier_race_reach (DamierSquares from,
                   DamierSquares others,
                   DamierRaceWays ways,
                   DamierSquares home)
{
  DamierSquares seen = from;

  for (DamierSquares edge = from; edge != 0; seen |= edge)
    edge = damier_race_hops (edge & ~home, &others, ways) & ~others & ~seen;
  return (seen & ~from) | (damier_race_hops (from, NULL, ways) & ~others);
}

static inline void
damier_race_add_moves_of (const DamierPosition *position,
                          DamierSquare from,
                          DamierNetMoveList *moves)
{
  DamierSquares others = damier_position_occupied (position) & ~damier_bit (from);
  DamierSquares home = damier_race_home (position->to_move);
  DamierSquares far_home = damier_race_home (damier_opponent (position->to_move));
  gboolean is_king = damier_squares_have (position->kings, from);
  DamierSquares reach = damier_race_reach (damier_bit (from), others,
                                           damier_race_ways (position->to_move, is_king), home);

  /* C4, C7: nothing stays on the far home. */
  DAMIER_FOR_EACH_SQUARE (to, reach & ~far_home)
    damier_net_moves_add (moves, (DamierNetMove){ .from = from, .to = to });

  /* C5: the new king's free move. */
  if (!is_king && (reach & far_home) != 0)
    DAMIER_FOR_EACH_SQUARE (to, damier_race_reach (far_home, others, DAMIER_RACE_BOTH_WAYS, home))
      damier_net_moves_add (moves, (DamierNetMove){ .from = from, .to = to, .crowns = TRUE });
}

/* C8: the race is over once a side has no piece left on the board. */
static inline gboolean
damier_race_is_over (const DamierPosition *position)
{
  return position->pieces[DAMIER_BLACK] == 0 || position->pieces[DAMIER_WHITE] == 0;
}

static inline void
damier_race_list_net_moves (const DamierPosition *position, DamierNetMoveList *moves)
{
  moves->length = 0;
  if (damier_race_is_over (position))
    return;
  DAMIER_FOR_EACH_SQUARE (from, position->pieces[position->to_move])
    damier_race_add_moves_of (position, from, moves);

  /* C9: a player with no move passes. */
  if (moves->length == 0)
    damier_net_moves_add (moves,
                          (DamierNetMove){ .from = DAMIER_NO_SQUARE, .to = DAMIER_NO_SQUARE });
}

static inline void
damier_race_apply (DamierPosition *position, const DamierNetMove *move)
{
  DamierSide mover = position->to_move;

  if (move->from != DAMIER_NO_SQUARE)
    {
      DamierSquares from = damier_bit (move->from);
      DamierSquares to = damier_bit (move->to) & ~damier_race_home (mover); /* C6 */
      gboolean is_king = move->crowns || (position->kings & from) != 0;

      position->pieces[mover] = (position->pieces[mover] & ~from) | to;
      position->kings = (position->kings & ~from) | (is_king ? to : 0);
    }
  position->to_move = damier_opponent (mover);
}

/* Counted from that side's home. */
static inline guint
damier_race_row (DamierSide side, DamierSquare square)
{
  guint row = square % 8U + square / 8U;

  return side == DAMIER_BLACK ? row : DAMIER_RACE_LAST_ROW - row;
}

/* C10: the rows that a side's pieces still have to travel. */
static inline guint
damier_race_distance (const DamierPosition *position, DamierSide side)
{
  guint distance = 0;

  DAMIER_FOR_EACH_SQUARE (king, position->pieces[side] & position->kings)
    distance += damier_race_row (side, king);
  DAMIER_FOR_EACH_SQUARE (man, damier_position_men (position, side))
    distance += 2 * DAMIER_RACE_LAST_ROW - damier_race_row (side, man);
  return distance;
}

/* C10: a new low in the mover's distance is progress. */
static inline void
damier_race_track_stall (DamierStall *stall,
                         const DamierPosition *before,
                         const DamierPosition *after)
{
  guint distance;

  if (before == NULL)
    {
      *stall = (DamierStall){ 0,
                              { damier_race_distance (after, DAMIER_BLACK),
                                damier_race_distance (after, DAMIER_WHITE) } };
      return;
    }
  distance = damier_race_distance (after, before->to_move);
  stall->plies = distance < stall->lows[before->to_move] ? 0 : stall->plies + 1;
  stall->lows[before->to_move] = MIN (stall->lows[before->to_move], distance);
}

/* C10: the men that would lose a stalled race for that side. */
static inline DamierSquares
damier_race_stragglers (const DamierPosition *position, DamierSide side)
{
  return damier_position_men (position, side) &
         (side == DAMIER_BLACK ? DAMIER_RACE_BLACK_CAMP : DAMIER_RACE_WHITE_CAMP);
}
