#include "engine/kernel.h"

#include <string.h>

#if DAMIER_VECTOR_BYTES > 16
#include <immintrin.h>
#elif defined(DAMIER_NEON)
#include <arm_neon.h>
#endif

typedef gint16 Shorts __attribute__ ((vector_size (DAMIER_VECTOR_BYTES), may_alias));
typedef gint32 Ints __attribute__ ((vector_size (DAMIER_VECTOR_BYTES), may_alias));
typedef guint32 Words __attribute__ ((vector_size (DAMIER_VECTOR_BYTES), may_alias));

enum
{
  SUM_VECTORS = DAMIER_N_SUMS * sizeof (gint16) / DAMIER_VECTOR_BYTES,
  UNIT_VECTORS = DAMIER_N_UNITS * sizeof (gint32) / DAMIER_VECTOR_BYTES,
  N_GROUPS = DAMIER_N_SUMS / 4,
  /* Independent totals, so that one multiplication need not wait for the last. */
  N_CHAINS = UNIT_VECTORS < 8 ? 8 / UNIT_VECTORS : 1,
};

#define UNROLLED _Pragma ("GCC unroll 32")

/* multiply_add() adds to each lane the products of its four bytes in `active` and in `weights`. */
#if DAMIER_VECTOR_BYTES == 64

static inline Ints
multiply_add (Ints total, Ints active, Ints weights)
{
  return (Ints) _mm512_dpbusd_epi32 ((__m512i) total, (__m512i) active, (__m512i) weights);
}

#elif DAMIER_VECTOR_BYTES == 32

static inline Ints
multiply_add (Ints total, Ints active, Ints weights)
{
  __m256i pairs = _mm256_maddubs_epi16 ((__m256i) active, (__m256i) weights);

  return total + (Ints) _mm256_madd_epi16 (pairs, _mm256_set1_epi16 (1));
}

#elif defined(DAMIER_NEON) && defined(__ARM_FEATURE_DOTPROD)

/* No activation is above 127, so a signed product is right too. */
static inline Ints
multiply_add (Ints total, Ints active, Ints weights)
{
  return (Ints) vdotq_s32 ((int32x4_t) total, (int8x16_t) active, (int8x16_t) weights);
}

#elif defined(DAMIER_NEON)

static inline Ints
multiply_add (Ints total, Ints active, Ints weights)
{
  int16x8_t low = vmull_s8 (vget_low_s8 ((int8x16_t) active), vget_low_s8 ((int8x16_t) weights));
  int16x8_t high = vmull_high_s8 ((int8x16_t) active, (int8x16_t) weights);

  return (Ints) vpadalq_s16 ((int32x4_t) total, vpaddq_s16 (low, high));
}

#else

static inline Ints
multiply_add (Ints total, Ints active, Ints weights)
{
  Shorts low_weights = (((Shorts) weights & 0xff) ^ 0x80) - 0x80;
  Shorts pairs =
      ((Shorts) active & 0xff) * low_weights + ((Shorts) active >> 8) * ((Shorts) weights >> 8);

  return total + ((Ints) pairs >> 16) + ((Ints) ((Words) pairs << 16) >> 16);
}

#endif

static inline Shorts
activate (Shorts sums)
{
  Shorts positive = (sums >> DAMIER_SUM_SHIFT) & (sums > 0);

  return (positive | (positive > DAMIER_ACTIVE_ONE)) & DAMIER_ACTIVE_ONE;
}

static inline const Shorts *
get_row (const DamierStage *stage, guint plane, DamierSquare square, DamierSide side)
{
  return (const Shorts *) stage->feature_weights[damier_network_row (plane, square, side)];
}

static inline void
update_sums (DamierAccumulator *self, const DamierFeatures *features, Shorts sums[SUM_VECTORS])
{
  DamierSide side = features->to_move;

  for (guint plane = 0; plane < self->n_planes; plane++)
    {
      DamierSquares now = features->planes[plane];

      DAMIER_FOR_EACH_SQUARE (square, now ^ self->planes[side][plane])
        {
          const Shorts *row = get_row (self->stage, plane, square, side);
          gint16 sign = (gint16) ((int) (now >> square & 1) * 2 - 1);

          UNROLLED
          for (int i = 0; i < SUM_VECTORS; i++)
            sums[i] += row[i] * sign;
        }
      self->planes[side][plane] = now;
    }
}

#if DAMIER_VECTOR_BYTES == 32

/* A third of the groups are zero. With three instructions to a product, it pays to skip them. */
static inline void
compute_units (const DamierHead *head, const gint32 groups[N_GROUPS], Ints units[UNIT_VECTORS])
{
  guint64 live = 0;

  UNROLLED
  for (int i = 0; i < N_GROUPS / 8; i++)
    live |= (guint64) _mm256_movemask_ps ((__m256) (((const Ints *) groups)[i] != 0)) << 8 * i;

  UNROLLED
  for (int i = 0; i < UNIT_VECTORS; i++)
    units[i] = ((const Ints *) head->unit_biases)[i];
  for (; live != 0; live &= live - 1)
    {
      int group = __builtin_ctzll (live);
      const Ints *weights = (const Ints *) head->unit_weights[group];

      UNROLLED
      for (int i = 0; i < UNIT_VECTORS; i++)
        units[i] = multiply_add (units[i], (Ints){ 0 } + groups[group], weights[i]);
    }
}

#else

static inline void
compute_units (const DamierHead *head, const gint32 groups[N_GROUPS], Ints units[UNIT_VECTORS])
{
  Ints totals[N_CHAINS * UNIT_VECTORS] = { 0 };

  for (int group = 0; group < N_GROUPS; group += N_CHAINS)
    {
      const Ints *weights = (const Ints *) head->unit_weights[group];

      UNROLLED
      for (int i = 0; i < N_CHAINS * UNIT_VECTORS; i++)
        totals[i] =
            multiply_add (totals[i], (Ints){ 0 } + groups[group + i / UNIT_VECTORS], weights[i]);
    }

  memcpy (units, head->unit_biases, sizeof head->unit_biases);
  UNROLLED
  for (int i = 0; i < N_CHAINS * UNIT_VECTORS; i++)
    units[i % UNIT_VECTORS] += totals[i];
}

#endif

static inline int
compute_output (const DamierHead *head, const Ints units[UNIT_VECTORS])
{
  const Ints *weights = (const Ints *) head->output_weights;
  Ints products = { 0 };
  gint32 total = head->output_bias;

  for (int i = 0; i < UNIT_VECTORS; i++)
    products += ((units[i] & (units[i] > 0)) >> DAMIER_UNIT_SHIFT) * weights[i];
  for (gsize lane = 0; lane < DAMIER_VECTOR_BYTES / sizeof (gint32); lane++)
    total += products[lane];
  return total / (1 << DAMIER_OUTPUT_SHIFT);
}

int
DAMIER_KERNEL (DamierAccumulator *accumulator, const DamierFeatures *features)
{
  const DamierHead *head = &accumulator->stage->heads[features->head];
  Shorts *kept = (Shorts *) accumulator->sums[features->to_move];
  Shorts sums[SUM_VECTORS];
  Ints units[UNIT_VECTORS];
  union
  {
    Shorts pairs[SUM_VECTORS / 2];
    gint32 groups[N_GROUPS];
  } active;

  UNROLLED
  for (int i = 0; i < SUM_VECTORS; i++)
    sums[i] = kept[i];
  update_sums (accumulator, features, sums);
  UNROLLED
  for (int i = 0; i < SUM_VECTORS; i++)
    kept[i] = sums[i];

  UNROLLED
  for (int i = 0; i < SUM_VECTORS / 2; i++)
    active.pairs[i] = activate (sums[i]) | activate (sums[i + SUM_VECTORS / 2]) << 8;
  compute_units (head, active.groups, units);
  return compute_output (head, units);
}
