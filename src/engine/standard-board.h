/* A position of Standard on 32 bits, one for each dark square, so that one word can hold a fact
 * about every square of a piece. The result tables are made with these moves, and tested against
 * the rules' own. Bit n is square 2n or 2n + 1, whichever is dark: White's men go up. */

#pragma once

#include "engine/endgames.h"
#include "rules/draughts-moves.h"

#define DAMIER_BOARD_DIRECTIONS 4

/* With six pieces: each attacker can end its run on each victim from two sides at most. */
#define DAMIER_BOARD_MAX_CAPTURES 18

typedef struct
{
  guint32 men[2];
  guint32 kings[2];
  DamierSide to_move;
} DamierStandardBoard;

/* Declares `bit`, and runs the statement that follows for each bit of the word. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a name being declared takes none. */
#define DAMIER_FOR_EACH_BIT(bit, word)                                                             \
  for (guint32 bit##_left = (word), bit; ((bit) = bit##_left & -bit##_left) != 0;                  \
       bit##_left ^= (bit))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline guint32
damier_darks_pack (DamierSquares squares)
{
  squares = (squares | squares >> 1) & 0x5555555555555555;
  squares = (squares | squares >> 1) & 0x3333333333333333;
  squares = (squares | squares >> 2) & 0x0f0f0f0f0f0f0f0f;
  squares = (squares | squares >> 4) & 0x00ff00ff00ff00ff;
  squares = (squares | squares >> 8) & 0x0000ffff0000ffff;
  return (guint32) (squares | squares >> 16);
}

static inline DamierSquares
damier_darks_unpack (guint32 squares)
{
  DamierSquares spread = squares;

  spread = (spread | spread << 16) & 0x0000ffff0000ffff;
  spread = (spread | spread << 8) & 0x00ff00ff00ff00ff;
  spread = (spread | spread << 4) & 0x0f0f0f0f0f0f0f0f;
  spread = (spread | spread << 2) & 0x3333333333333333;
  spread = (spread | spread << 1) & 0x5555555555555555;
  return (spread | spread << 1) & DAMIER_DARK_SQUARES;
}

/* The set must not be empty. */
static inline guint
damier_darks_get_highest (guint32 squares)
{
  return 31 - (guint) __builtin_clz (squares);
}

/* The squares higher than all of these. */
static inline guint32
damier_darks_above (guint32 squares)
{
  return squares == 0 ? G_MAXUINT32 : ~1U << damier_darks_get_highest (squares);
}

/* Directions 0 and 1 go up, and 3 - n is the opposite of n. */
static inline guint32
damier_darks_step (guint32 squares, guint direction)
{
  switch (direction)
    {
    case 0:
      return (squares & 0x0e0e0e0e) << 3 | (squares & 0xf0f0f0f0) << 4;
    case 1:
      return (squares & 0x0f0f0f0f) << 4 | (squares & 0x70707070) << 5;
    case 2:
      return (squares & 0xf0f0f0f0) >> 4 | (squares & 0x0e0e0e0e) >> 5;
    default:
      return (squares & 0x70707070) >> 3 | (squares & 0x0f0f0f0f) >> 4;
    }
}

static inline guint32
damier_darks_step_back (guint32 squares, guint direction)
{
  return damier_darks_step (squares, 3 - direction);
}

static inline guint32
damier_darks_ahead (guint32 squares, DamierSide side)
{
  return side == DAMIER_WHITE ? damier_darks_step (squares, 0) | damier_darks_step (squares, 1)
                              : damier_darks_step (squares, 2) | damier_darks_step (squares, 3);
}

static inline guint32
damier_darks_around (guint32 squares)
{
  return damier_darks_ahead (squares, DAMIER_WHITE) | damier_darks_ahead (squares, DAMIER_BLACK);
}

static inline guint32
damier_darks_far_row (DamierSide side)
{
  return side == DAMIER_WHITE ? 0xf0000000 : 0x0000000f;
}

static inline DamierStandardBoard
damier_standard_board_from (const DamierPosition *position)
{
  guint32 black = damier_darks_pack (position->pieces[DAMIER_BLACK]);
  guint32 white = damier_darks_pack (position->pieces[DAMIER_WHITE]);
  guint32 kings = damier_darks_pack (position->kings);

  return (DamierStandardBoard){ { black & ~kings, white & ~kings },
                                { black & kings, white & kings },
                                position->to_move };
}

static inline DamierPosition
damier_standard_board_to (const DamierStandardBoard *self)
{
  return (DamierPosition){
    .pieces = { damier_darks_unpack (self->men[0] | self->kings[0]),
                damier_darks_unpack (self->men[1] | self->kings[1]) },
    .kings = damier_darks_unpack (self->kings[0] | self->kings[1]),
    .to_move = self->to_move,
  };
}

/* The same position with the colours exchanged. */
static inline DamierStandardBoard
damier_standard_board_turn (const DamierStandardBoard *self)
{
  guint64 men = damier_squares_turn ((guint64) self->men[1] << 32 | self->men[0]);
  guint64 kings = damier_squares_turn ((guint64) self->kings[1] << 32 | self->kings[0]);

  return (DamierStandardBoard){ { (guint32) men, (guint32) (men >> 32) },
                                { (guint32) kings, (guint32) (kings >> 32) },
                                damier_opponent (self->to_move) };
}

static inline guint32
damier_standard_board_get_pieces (const DamierStandardBoard *self, DamierSide side)
{
  return self->men[side] | self->kings[side];
}

static inline guint32
damier_standard_board_get_empty (const DamierStandardBoard *self)
{
  return ~(self->men[0] | self->men[1] | self->kings[0] | self->kings[1]);
}

/* S1: the mover's pieces that may go that way. */
static inline guint32
damier_standard_board_get_movers (const DamierStandardBoard *self, guint direction)
{
  gboolean is_forward = (direction < 2) == (self->to_move == DAMIER_WHITE);

  return self->kings[self->to_move] | (is_forward ? self->men[self->to_move] : 0);
}

/* S2: where the mover's first jump may land. */
static inline guint32
damier_standard_board_get_landings (const DamierStandardBoard *self)
{
  guint32 enemy = damier_standard_board_get_pieces (self, damier_opponent (self->to_move));
  guint32 landings = 0;

#pragma GCC unroll 4
  for (guint way = 0; way < DAMIER_BOARD_DIRECTIONS; way++)
    landings |= damier_darks_step (
        damier_darks_step (damier_standard_board_get_movers (self, way), way) & enemy, way);
  return landings & damier_standard_board_get_empty (self);
}

/* The position after a step of the mover's man or king. S4: a man is crowned on the far row. */
static inline DamierStandardBoard
damier_standard_board_move (const DamierStandardBoard *self, guint32 from, guint32 to)
{
  DamierStandardBoard after = *self;
  DamierSide side = self->to_move;
  gboolean ends_as_king = ((self->kings[side] & from) | (damier_darks_far_row (side) & to)) != 0;

  after.men[side] = (self->men[side] & ~from) | (ends_as_king ? 0 : to);
  after.kings[side] = (self->kings[side] & ~from) | (ends_as_king ? to : 0);
  after.to_move = damier_opponent (side);
  return after;
}

/* Fills `after` with the position that follows each whole run of jumps, and counts them. */
guint damier_standard_board_list_captures (const DamierStandardBoard *self,
                                           DamierStandardBoard after[DAMIER_BOARD_MAX_CAPTURES]);

/* The squares where one more king of that side leaves the mover nothing to jump. */
guint32 damier_standard_board_find_quiet (const DamierStandardBoard *self, DamierSide side);

/* The squares where one more king of that side leaves the mover no step for a king, and none
 * to `targets` either. */
guint32 damier_standard_board_find_stuck (const DamierStandardBoard *self,
                                          DamierSide side,
                                          guint32 targets);
