/* The fitted evaluation: a small neural network in integers, of the same shape for every game.
 * Features feed 256 sums, which feed 32 units, which give the score; the last two layers come in a
 * copy for each phase of the game. */

#pragma once

#include "rules/position.h"

#define DAMIER_MAX_PLANES 8
#define DAMIER_N_SUMS 256
#define DAMIER_N_UNITS 32
#define DAMIER_N_PHASES 4

/* What 1.0 is in each layer. A sum is shifted right, then clipped to 0 … DAMIER_ACTIVE_ONE. */
#define DAMIER_ACTIVE_ONE 127
#define DAMIER_SUM_SHIFT 3
#define DAMIER_UNIT_WEIGHT_ONE 128
#define DAMIER_UNIT_SHIFT 6
#define DAMIER_OUTPUT_SHIFT 12

/* A position as the network sees it: sets of squares, the mover's before the opponent's. */
typedef struct
{
  DamierSquares planes[DAMIER_MAX_PLANES];
  DamierSide to_move;
  guint phase;
  int base; /* a rough score, to which the network's is added */
} DamierFeatures;

typedef struct
{
  /* In the order that a vector unit wants: see damier_network_sum_at. */
  gint8 unit_weights[DAMIER_N_SUMS / 4][DAMIER_N_UNITS][4];
  gint32 unit_biases[DAMIER_N_UNITS];
  gint32 output_weights[DAMIER_N_UNITS];
  gint32 output_bias;
  gint32 padding[15];
} DamierHead;

/* A weights file is this, little-endian, with a row of `feature_weights` for each bit of each
 * plane. What a bit stands for is the game's own affair. */
typedef struct
{
  DamierHead heads[DAMIER_N_PHASES];
  gint16 sum_biases[DAMIER_N_SUMS];
  gint16 feature_weights[][DAMIER_N_SUMS];
} DamierNetwork;

/* The sums for the last position evaluated with each side to move. The next one in a search is
 * nearly the same, so only the difference is added. */
typedef struct
{
  _Alignas(64) gint16 sums[2][DAMIER_N_SUMS];
  DamierSquares planes[2][DAMIER_MAX_PLANES];
  const DamierNetwork *network;
  guint n_planes;
} DamierAccumulator;

typedef int (*DamierKernel) (DamierAccumulator *accumulator, const DamierFeatures *features);

/* White sees the board turned half round, so that both sides share the weights. */
static inline guint
damier_network_row (guint plane, DamierSquare square, DamierSide to_move)
{
  return plane * DAMIER_N_SQUARES +
         (to_move == DAMIER_WHITE ? damier_square_turn (square) : square);
}

/* The sum that unit_weights[group][…][i] multiplies. The two halves of the sums are interleaved,
 * because that packs them into bytes in the same order at any vector width. */
static inline guint
damier_network_sum_at (guint group, guint i)
{
  return group * 2 + i / 2 + (i % 2) * (DAMIER_N_SUMS / 2);
}

gsize damier_network_size (guint n_planes);

/* From the contents of a weights file; NULL when its size is wrong. */
DamierNetwork *damier_network_new (GBytes *weights, guint n_planes);
DamierNetwork *damier_network_read (const char *path, guint n_planes, GError **error);
void damier_network_free (DamierNetwork *self);

void
damier_accumulator_init (DamierAccumulator *self, const DamierNetwork *network, guint n_planes);

/* The kernels that this processor can run, the fastest first, then NULL. All give equal scores. */
#define DAMIER_MAX_KERNELS 3
void damier_kernels_list (DamierKernel kernels[DAMIER_MAX_KERNELS + 1]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierNetwork, damier_network_free)
