/* The story of a reviewed game, for one player: three moments at most, each a move of his own. */

#pragma once

#include "learn/review/findings.h"

#define DAMIER_MAX_MOMENTS 3

typedef enum
{
  DAMIER_MOMENT_BEST_MOVE,
  DAMIER_MOMENT_TURNING_POINT, /* the worst mistake that he never made up for */
  DAMIER_MOMENT_CLOSE_CALL,    /* in its place, the worst one, when he made up for them all */
  DAMIER_MOMENT_PRACTICE, /* a fault of the kind that he made most often, or an unused ladder */
} DamierMomentKind;

/* A plain value: it outlives changes to the tree. */
typedef struct
{
  DamierMomentKind kind;
  guint ply; /* of the move, on the main line */
  DamierMove move;
  DamierExplanation why;
  DamierExplanation better;   /* when `why` shows the move played; otherwise its line is empty */
  const DamierLesson *lesson; /* on one moment at most, or NULL */
} DamierMoment;

/* In the order of their kinds. Returns how many there are. */
guint
damier_moments_choose (DamierGame *game, DamierSide side, DamierMoment moments[DAMIER_MAX_MOMENTS]);

/* Whose story to tell first: the person's against the computer, and otherwise the loser's or,
 * with no loser, that of the worst mistake. */
DamierSide damier_moments_choose_side (DamierGame *game);

/* Changes with anything that the moments are chosen from, and costs far less than choosing. */
guint64 damier_moments_hash (DamierGame *game);
