/* All that there is to see on a board at one moment, for drawing it or putting it into words. */

#pragma once

#include "board/animation.h"
#include "board/geometry.h"
#include "board/marks.h"

/* What the board marks of its own accord. The numbers go on from the page's DamierMarks. */
enum
{
  DAMIER_SIGN_LAST_MOVE = DAMIER_N_MARKS,
  DAMIER_SIGN_TAKEN,
  DAMIER_SIGN_MOVER,
  DAMIER_SIGN_CAPTURER,
  DAMIER_SIGN_HELD,
  DAMIER_SIGN_TARGET,
  DAMIER_SIGN_FAR_TARGET,
  DAMIER_SIGN_LINGERING, /* only spoken: the pose dims these pieces in time with the animation */
  DAMIER_SIGN_STOP,
  DAMIER_SIGN_DROP,
  DAMIER_SIGN_REFUSED,
  DAMIER_SIGN_FOCUS,
  DAMIER_N_SIGNS,
};

typedef struct
{
  DamierMove move;
  DamierArrowKind kind;
} DamierArrow;

typedef struct
{
  DamierGeometry geometry;
  const char *theme;
  gboolean square_names;
  DamierSquares named; /* these are named even without */
  DamierPose pose;
  DamierSquares signs[DAMIER_N_SIGNS];
  GArray *arrows; /* of DamierArrow, or NULL */
  GArray *badges; /* of DamierBadge, or NULL */
  gboolean is_dragging;
  DamierSquare dragged;
  DamierPoint pointer;
} DamierScene;
