/* The fitted evaluation: a small neural network in integers, of the same shape for every game.
 * Features feed 256 sums, which feed 32 units, which give the score. The last two layers are a
 * head, and a position chooses one of four. A game may have all its weights anew for each of its
 * stages. */

#pragma once

#include "rules/position.h"

#define DAMIER_MAX_PLANES 8
#define DAMIER_MAX_STAGES 9
#define DAMIER_N_SUMS 256
#define DAMIER_N_UNITS 32
#define DAMIER_N_HEADS 4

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
  guint stage;
  guint head;
  int base;  /* a rough score, to which the network's is added */
  int bonus; /* added too, but hidden from the training, which would learn to cancel it */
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

/* A weights file is this for each stage in turn, little-endian, with a row of `feature_weights` for
 * each bit of each plane. What a bit stands for is the game's own affair. */
typedef struct
{
  DamierHead heads[DAMIER_N_HEADS];
  gint16 sum_biases[DAMIER_N_SUMS];
  gint16 feature_weights[][DAMIER_N_SUMS];
} DamierStage;

typedef struct
{
  guint n_planes;
  guint n_stages;
} DamierShape;

typedef struct
{
  DamierShape shape;
  DamierStage *stages[DAMIER_MAX_STAGES];
} DamierNetwork;

/* A stage's sums for the last position evaluated with each side to move. The next one in a search
 * is nearly the same, so only the difference is added. */
typedef struct
{
  _Alignas(64) gint16 sums[2][DAMIER_N_SUMS];
  DamierSquares planes[2][DAMIER_MAX_PLANES];
  const DamierStage *stage;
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

gsize damier_stage_size (guint n_planes);

/* All zero. */
DamierNetwork *damier_network_new_empty (DamierShape shape);

/* From the contents of a weights file; NULL when its size is wrong. A game with several stages also
 * takes a file with one, even if that lacks the last planes. */
DamierNetwork *damier_network_new (GBytes *weights, DamierShape shape);
DamierNetwork *damier_network_read (const char *path, DamierShape shape, GError **error);
void damier_network_free (DamierNetwork *self);

void damier_accumulator_init (DamierAccumulator *self, const DamierStage *stage, guint n_planes);

/* The kernels that this processor can run, the fastest first, then NULL. All give equal scores. */
#define DAMIER_MAX_KERNELS 3
void damier_kernels_list (DamierKernel kernels[DAMIER_MAX_KERNELS + 1]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierNetwork, damier_network_free)
