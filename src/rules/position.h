/* What stands on the board and whose turn it is: a plain value, the same for every game. */

#pragma once

#include <glib.h>

typedef enum
{
  DAMIER_BLACK,
  DAMIER_WHITE,
} DamierSide;

/* From 0 at White's left-hand corner to 63 at Black's. The game's DamierGrid says where each is. */
typedef guint8 DamierSquare;

/* A set of squares, a bit for each. */
typedef guint64 DamierSquares;

#define DAMIER_N_SQUARES 64
#define DAMIER_NO_SQUARE ((DamierSquare) DAMIER_N_SQUARES)

/* What one prisoner adds to a square's `beneath`; one guard adds 1. A game with stacks must have
 * fewer checkers a side. */
#define DAMIER_ONE_PRISONER 16

typedef struct
{
  DamierSquares pieces[2]; /* by the side of the top checker */
  DamierSquares kings;
  guint8 beneath[DAMIER_N_SQUARES / 2]; /* at square / 2: a game with stacks uses one of the two */
  DamierSide to_move;
} DamierPosition;

/* What stands on one square: a top checker, over guards of its colour, over prisoners. */
typedef struct
{
  DamierSide side;
  gboolean is_king;
  guint guards;
  guint prisoners;
} DamierPiece;

static inline DamierSide
damier_opponent (DamierSide side)
{
  return side == DAMIER_BLACK ? DAMIER_WHITE : DAMIER_BLACK;
}

/* Where a square comes to when the board is turned half round, on any grid. */
static inline DamierSquare
damier_square_turn (DamierSquare square)
{
  return square ^ (DAMIER_N_SQUARES - 1U);
}

static inline DamierSquares
damier_bit (DamierSquare square)
{
  return (DamierSquares) 1 << (square % DAMIER_N_SQUARES);
}

static inline gboolean
damier_squares_have (DamierSquares squares, DamierSquare square)
{
  return square < DAMIER_N_SQUARES && (squares & damier_bit (square)) != 0;
}

static inline guint
damier_squares_count (DamierSquares squares)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
  /* Without the instruction, the builtin is a call, which is slower in a search. */
  squares -= squares >> 1 & 0x5555555555555555;
  squares = (squares & 0x3333333333333333) + (squares >> 2 & 0x3333333333333333);
  return (guint) (((squares + (squares >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#else
  return (guint) __builtin_popcountll (squares);
#endif
}

/* The set must not be empty. */
static inline DamierSquare
damier_squares_first (DamierSquares squares)
{
  return (DamierSquare) __builtin_ctzll (squares);
}

/* Declares `square`, and runs the statement that follows for each square of the set. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a name being declared takes none. */
#define DAMIER_FOR_EACH_SQUARE(square, squares)                                                    \
  for (DamierSquares square##_left = (squares), square = 0;                                        \
       square##_left != 0 && ((square) = damier_squares_first (square##_left), TRUE);              \
       square##_left &= square##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline DamierSquares
damier_position_occupied (const DamierPosition *self)
{
  return self->pieces[DAMIER_BLACK] | self->pieces[DAMIER_WHITE];
}

static inline DamierSquares
damier_position_men (const DamierPosition *self, DamierSide side)
{
  return self->pieces[side] & ~self->kings;
}

/* S7, I8: whether, by one move, a man has moved or the opponent has lost a square. */
static inline gboolean
damier_position_shows_progress (const DamierPosition *before, const DamierPosition *after)
{
  return damier_position_men (before, before->to_move) !=
             damier_position_men (after, before->to_move) ||
         before->pieces[after->to_move] != after->pieces[after->to_move];
}

/* FALSE for an empty square. */
gboolean damier_position_get (const DamierPosition *self, DamierSquare square, DamierPiece *piece);

/* Replaces what stood there. */
void damier_position_put (DamierPosition *self, DamierSquare square, const DamierPiece *piece);
void damier_position_clear (DamierPosition *self, DamierSquare square);

/* Checkers of that colour on the board, wherever they are in their stacks. */
guint damier_position_count_checkers (const DamierPosition *self, DamierSide side);

/* Checkers of the other colour at the bottom of that side's stacks. */
guint damier_position_count_prisoners (const DamierPosition *self, DamierSide side);

gboolean damier_position_equal (const DamierPosition *a, const DamierPosition *b);
guint64 damier_position_hash (const DamierPosition *self);
