/* A move in its three forms: the route a person plays, what it comes to, and what it does. */

#pragma once

#include "rules/position.h"

#include <string.h>

/* The longest is in the race: a start, 15 jumps to the far home, and 15 in the free move. */
#define DAMIER_MAX_ROUTE 31

/* The square a piece leaves, then each one it lands on. A pass has none. */
typedef struct
{
  guint8 length;
  DamierSquare squares[DAMIER_MAX_ROUTE];
} DamierMove;

/* What a move comes to, whatever its route. Searches work on these. A pass goes from
 * DAMIER_NO_SQUARE to DAMIER_NO_SQUARE. */
typedef struct
{
  DamierSquares taken;
  DamierSquare from;
  DamierSquare to;
  guint16 crowns; /* as wide as `repeats`, so that one store clears both */

  /* K9: where a square is jumped several times. With the checkers taken put in the order of their
   * squares, bit n says that the nth is followed by another from the same square. */
  guint16 repeats;
} DamierNetMove;

/* The most are in the race, where each of twelve pieces has at most 5 steps, 15 squares to jump to
 * and 18 ends of a free move; /rules/move-list-bound counts the other games. */
#define DAMIER_MAX_MOVES (12 * (5 + 15 + 18))

typedef struct
{
  guint length;
  DamierNetMove moves[DAMIER_MAX_MOVES];
} DamierNetMoveList;

typedef enum
{
  DAMIER_EFFECT_STEP,     /* from, to */
  DAMIER_EFFECT_JUMP,     /* from, to */
  DAMIER_EFFECT_TAKE,     /* the piece on `from` leaves the board; its taker is on `to` */
  DAMIER_EFFECT_IMPRISON, /* the top checker on `from` goes under the stack on `to` */
  DAMIER_EFFECT_FREE,     /* `count` prisoners on `to` now form their own stack */
  DAMIER_EFFECT_CROWN,    /* on `to` */
  DAMIER_EFFECT_UNLOAD,   /* `count` prisoners on `to` leave the game */
  DAMIER_EFFECT_GO_HOME,  /* the king on `to` leaves the board */
  DAMIER_EFFECT_PASS,
} DamierEffectKind;

/* One thing that a move does. Animation, sound and speech all read a list of these. */
typedef struct
{
  DamierEffectKind kind;
  DamierSquare from;
  DamierSquare to;
  guint count;
  DamierPosition after;    /* the board once it is done; the turn has not passed yet */
  DamierSquares lingering; /* the pieces on that board which are taken already (I5) */
} DamierEffect;

static inline DamierSquare
damier_move_from (const DamierMove *self)
{
  return self->length > 0 ? self->squares[0] : DAMIER_NO_SQUARE;
}

static inline DamierSquare
damier_move_to (const DamierMove *self)
{
  return self->length > 0 ? self->squares[self->length - 1] : DAMIER_NO_SQUARE;
}

/* Whether its route is that of `start`, or goes on from it. */
static inline gboolean
damier_move_starts_with (const DamierMove *self, const DamierMove *start)
{
  return self->length >= start->length &&
         memcmp (self->squares, start->squares, start->length * sizeof (DamierSquare)) == 0;
}

static inline gboolean
damier_move_equal (const DamierMove *self, const DamierMove *other)
{
  return self->length == other->length && damier_move_starts_with (self, other);
}

/* How many checkers it takes. */
static inline guint
damier_net_move_count_taken (const DamierNetMove *self)
{
  return damier_squares_count (self->taken) + (guint) __builtin_popcount (self->repeats);
}

static inline void
damier_net_moves_add (DamierNetMoveList *self, DamierNetMove move)
{
  self->moves[self->length++] = move;
}
