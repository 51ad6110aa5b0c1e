/* One word of PDN text. */

#pragma once

#include "pdn/span.h"
#include "rules/grid.h"
#include "rules/move.h"

/* Of a result, as in "2-0". */
#define DAMIER_MAX_POINTS 2

typedef enum
{
  DAMIER_TOKEN_END,
  DAMIER_TOKEN_TAG,      /* [Name "value"] */
  DAMIER_TOKEN_NUMBER,   /* 12.  12...  12 */
  DAMIER_TOKEN_MOVE,     /* 11-15  a3b4  pass */
  DAMIER_TOKEN_BAD_MOVE, /* 11-l5 */
  DAMIER_TOKEN_MARK,     /* !?  (?) */
  DAMIER_TOKEN_GLYPH,    /* $7 */
  DAMIER_TOKEN_COMMENT,  /* {value} */
  DAMIER_TOKEN_OPEN,
  DAMIER_TOKEN_CLOSE,
  DAMIER_TOKEN_RESULT, /* 1-0  * */
  DAMIER_TOKEN_SETUP,  /* /FEN "value"/, or a bare position */
  DAMIER_TOKEN_PROSE,  /* any other word */
} DamierTokenKind;

typedef enum
{
  DAMIER_FLAW_NONE,
  DAMIER_FLAW_BARE,     /* a tag without quotes, a number without a dot, a position in the open */
  DAMIER_FLAW_UNCLOSED, /* a tag or a comment */
} DamierFlaw;

/* Which part of the points the side that starts the game got. */
typedef enum
{
  DAMIER_SCORE_NONE,
  DAMIER_SCORE_WIN,
  DAMIER_SCORE_LOSS,
  DAMIER_SCORE_DRAW,
} DamierScore;

/* The fields after `text` are set only for the kinds that have them. */
typedef struct
{
  DamierTokenKind kind;
  DamierFlaw flaw;
  const DamierGrid *grid; /* given to the scanners: the board that a move is read on */
  DamierSpan text;
  DamierSpan name;
  DamierSpan value;
  DamierScore score;
  guint number;          /* of a move, the highest of its square numbers */
  gboolean is_algebraic; /* its squares have letters */
  DamierMove move;       /* DAMIER_NO_SQUARE for a number that the grid does not have */
} DamierToken;

/* Each of these fills `self` and moves `rest` past the token, if one starts there. */

/* A move number, a move, or a result. */
gboolean damier_token_scan_move (DamierToken *self, DamierSpan *rest);
gboolean damier_token_scan_tag (DamierToken *self, DamierSpan *rest);

/* Whether the text starts with one of these characters, then a move: "/23-19". */
gboolean damier_span_parts_moves (DamierSpan text, const char *separators);
