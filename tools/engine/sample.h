/* One position of self-play with what it turned out to be worth: a record of a samples file. */

#pragma once

#include "engine/network.h"

#include <math.h>

#define KNOWN_WIN_FLOOR 0.8F
#define KNOWN_DRAW_SHARE 0.3F

typedef struct
{
  float target; /* for the player to move, as squash() gives it */
  guint8 to_move : 1;
  guint8 stage : 7;
  guint8 head;
  gint16 base;
  DamierSquares planes[]; /* as many as the game has */
} Sample;

static inline gsize
sample_size (guint n_planes)
{
  return sizeof (Sample) + n_planes * sizeof (DamierSquares);
}

/* A score as a value from -1 to 1. The wider the scale, the more a large lead's size matters. */
static inline float
squash (float score, float scale)
{
  return tanhf (score / scale / 2);
}

/* Where the tables know a result without its distance, the value from play without them tells how
 * near the win is, or how hard the draw. A win only gets a floor: mixing the result in would bring
 * wins closer together at every round, until none looked nearer than another. */
static inline float
correct_value (float value, int result)
{
  if (result == 0)
    return KNOWN_DRAW_SHARE * value;
  return result > 0 ? MAX (value, KNOWN_WIN_FLOOR) : MIN (value, -KNOWN_WIN_FLOOR);
}
