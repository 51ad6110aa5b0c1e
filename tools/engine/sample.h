/* One position of self-play with what it turned out to be worth: a record of a samples file. */

#pragma once

#include "engine/network.h"

#include <math.h>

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
