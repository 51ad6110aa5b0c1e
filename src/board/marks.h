/* What a page can draw over a position: marked squares, arrows along moves, and their results. */

#pragma once

#include "rules/move.h"

typedef enum
{
  DAMIER_MARK_HIGHLIGHT, /* look here */
  DAMIER_MARK_HINT,      /* move this piece: the rings round the others give way to it */
  DAMIER_MARK_START,     /* a starting square, which must be left */
  DAMIER_MARK_STAR,      /* get here */
  DAMIER_MARK_PICKED,
  DAMIER_MARK_GOOD,
  DAMIER_MARK_BAD,
  DAMIER_N_MARKS,
} DamierMark;

typedef enum
{
  DAMIER_ARROW_HINT,
  DAMIER_ARROW_FAINT, /* a second choice */
  DAMIER_ARROW_GOOD,
  DAMIER_ARROW_BAD,
  DAMIER_N_ARROW_KINDS,
} DamierArrowKind;

typedef enum
{
  DAMIER_BADGE_UNKNOWN, /* not shown, but it keeps another move's badge from passing for its own */
  DAMIER_BADGE_LOSS,
  DAMIER_BADGE_DRAW,
  DAMIER_BADGE_WIN,
  DAMIER_N_BADGES,
} DamierBadgeKind;

/* What a move leads to, for the square where it ends. */
typedef struct
{
  DamierMove move;
  DamierBadgeKind kind;
} DamierBadge;
