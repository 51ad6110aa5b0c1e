#include "model.h"

#include "engine/score.h"

#include <string.h>

/* What 1.0 becomes in each of the network's arrays. */
#define SUM_ONE ((float) (DAMIER_ACTIVE_ONE << DAMIER_SUM_SHIFT))
#define UNIT_ONE ((float) DAMIER_ACTIVE_ONE * DAMIER_UNIT_WEIGHT_ONE)
#define OUTPUT_ONE ((float) (DAMIER_SCORE_PER_LOGIT << DAMIER_OUTPUT_SHIFT))
#define OUTPUT_WEIGHT_ONE (OUTPUT_ONE / UNIT_ONE * (1 << DAMIER_UNIT_SHIFT))

/* The network's shift rounds a sum down; this much on its bias makes it round to the nearest. */
#define SUM_HALF (1 << (DAMIER_SUM_SHIFT - 1))

#define MAX_UNIT_WEIGHT ((float) G_MAXINT8 / DAMIER_UNIT_WEIGHT_ONE)

Model *
model_new (void)
{
  return g_aligned_alloc0 (1, sizeof (Model), G_ALIGNOF (Model));
}

void
model_free (Model *self)
{
  g_aligned_free (self);
}

gsize
model_length (guint n_planes)
{
  return offsetof (Model, feature_weights) / sizeof (float) +
         (gsize) n_planes * DAMIER_N_SQUARES * DAMIER_N_SUMS;
}

static void
scatter (float *weights, gsize length, double range, GRand *rand)
{
  for (gsize i = 0; i < length; i++)
    weights[i] = (float) g_rand_double_range (rand, -range, range);
}

/* The heads start alike, so that they ask the same of the sums. */
void
model_randomize (Model *self, GRand *rand)
{
  for (gsize row = 0; row < G_N_ELEMENTS (self->feature_weights); row++)
    scatter (self->feature_weights[row], DAMIER_N_SUMS, 0.08, rand);
  for (int unit = 0; unit < DAMIER_N_UNITS; unit++)
    {
      scatter (self->heads[0].unit_weights[unit], DAMIER_N_SUMS, 0.1, rand);
      self->heads[0].unit_biases[unit] = 0.2F;
      self->heads[0].output_weights[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
    }
  for (int head = 1; head < DAMIER_N_HEADS; head++)
    self->heads[head] = self->heads[0];
}

static void
import_head (ModelHead *self, const DamierHead *head)
{
  for (guint unit = 0; unit < DAMIER_N_UNITS; unit++)
    {
      for (guint group = 0; group < DAMIER_N_SUMS / 4; group++)
        for (guint i = 0; i < 4; i++)
          self->unit_weights[unit][damier_network_sum_at (group, i)] =
              (float) head->unit_weights[group][unit][i] / DAMIER_UNIT_WEIGHT_ONE;
      self->unit_biases[unit] = (float) head->unit_biases[unit] / UNIT_ONE;
      self->output_weights[unit] = (float) head->output_weights[unit] / OUTPUT_WEIGHT_ONE;
    }
  self->output_bias = (float) head->output_bias / OUTPUT_ONE;
}

void
model_import (Model *self, const DamierStage *stage, guint n_planes)
{
  for (int head = 0; head < DAMIER_N_HEADS; head++)
    import_head (&self->heads[head], &stage->heads[head]);
  for (int i = 0; i < DAMIER_N_SUMS; i++)
    {
      self->sum_biases[i] = (float) (stage->sum_biases[i] - SUM_HALF) / SUM_ONE;
      for (guint row = 0; row < n_planes * DAMIER_N_SQUARES; row++)
        self->feature_weights[row][i] = (float) stage->feature_weights[row][i] / SUM_ONE;
    }
}

static void
export_head (const ModelHead *self, DamierHead *head)
{
  for (guint unit = 0; unit < DAMIER_N_UNITS; unit++)
    {
      for (guint i = 0; i < DAMIER_N_SUMS; i++)
        head->unit_weights[i / 4][unit][i % 4] =
            (gint8) lrintf (self->unit_weights[unit][damier_network_sum_at (i / 4, i % 4)] *
                            DAMIER_UNIT_WEIGHT_ONE);
      head->unit_biases[unit] = (gint32) lrintf (self->unit_biases[unit] * UNIT_ONE);
      head->output_weights[unit] = (gint32) lrintf (self->output_weights[unit] * OUTPUT_WEIGHT_ONE);
    }
  head->output_bias = (gint32) lrintf (self->output_bias * OUTPUT_ONE);
}

void
model_export (const Model *self, DamierStage *stage, guint n_planes)
{
  for (int head = 0; head < DAMIER_N_HEADS; head++)
    export_head (&self->heads[head], &stage->heads[head]);
  for (int i = 0; i < DAMIER_N_SUMS; i++)
    {
      stage->sum_biases[i] = (gint16) (lrintf (self->sum_biases[i] * SUM_ONE) + SUM_HALF);
      for (guint row = 0; row < n_planes * DAMIER_N_SQUARES; row++)
        stage->feature_weights[row][i] = (gint16) lrintf (self->feature_weights[row][i] * SUM_ONE);
    }
}

void
model_clip (Model *self)
{
  for (int head = 0; head < DAMIER_N_HEADS; head++)
    for (int unit = 0; unit < DAMIER_N_UNITS; unit++)
      {
        float *weights = self->heads[head].unit_weights[unit];

        for (int i = 0; i < DAMIER_N_SUMS; i++)
          weights[i] = fminf (fmaxf (weights[i], -MAX_UNIT_WEIGHT), MAX_UNIT_WEIGHT);
      }
}

/* Unrolled whole, so that a layer's 256 values can stay in registers. */
static inline void
add_scaled (float *restrict total, const float *restrict values, float factor)
{
#pragma GCC unroll 32
  for (int i = 0; i < DAMIER_N_SUMS; i++)
    total[i] += values[i] * factor;
}

static inline float
dot (const float *a, const float *b)
{
  float total = 0;

#pragma GCC unroll 32
  for (int i = 0; i < DAMIER_N_SUMS; i++)
    total += a[i] * b[i];
  return total;
}

void
model_forward (const Model *self, const Sample *sample, guint n_planes, ModelPass *pass)
{
  const ModelHead *head = &self->heads[sample->head];
  _Alignas(64) float sums[DAMIER_N_SUMS];
  guint n_rows = 0;

  memcpy (sums, self->sum_biases, sizeof sums);
  for (guint plane = 0; plane < n_planes; plane++)
    DAMIER_FOR_EACH_SQUARE (square, sample->planes[plane])
      {
        guint row = damier_network_row (plane, square, sample->to_move);

        add_scaled (sums, self->feature_weights[row], 1);
        pass->rows[n_rows++] = row;
      }
  pass->n_rows = n_rows;
  pass->head = sample->head;
  for (int i = 0; i < DAMIER_N_SUMS; i++)
    pass->active[i] = fminf (fmaxf (sums[i], 0), 1);

  pass->output = head->output_bias + (float) sample->base / DAMIER_SCORE_PER_LOGIT;
  for (int unit = 0; unit < DAMIER_N_UNITS; unit++)
    {
      pass->units[unit] =
          fmaxf (head->unit_biases[unit] + dot (head->unit_weights[unit], pass->active), 0);
      pass->output += pass->units[unit] * head->output_weights[unit];
    }
}

void
model_backward (const Model *self, const ModelPass *pass, float slope, Model *gradient)
{
  const ModelHead *head = &self->heads[pass->head];
  ModelHead *change = &gradient->heads[pass->head];
  _Alignas(64) float slopes[DAMIER_N_SUMS] = { 0 };
  guint64 firing = 0;

  change->output_bias += slope;
  for (int unit = 0; unit < DAMIER_N_UNITS; unit++)
    firing |= (guint64) (pass->units[unit] > 0) << unit;
  for (; firing != 0; firing &= firing - 1)
    {
      int unit = __builtin_ctzll (firing);
      float unit_slope = slope * head->output_weights[unit];

      change->output_weights[unit] += slope * pass->units[unit];
      change->unit_biases[unit] += unit_slope;
      add_scaled (change->unit_weights[unit], pass->active, unit_slope);
      add_scaled (slopes, head->unit_weights[unit], unit_slope);
    }

  for (int i = 0; i < DAMIER_N_SUMS; i++)
    slopes[i] = pass->active[i] > 0 && pass->active[i] < 1 ? slopes[i] : 0;
  add_scaled (gradient->sum_biases, slopes, 1);
  for (guint i = 0; i < pass->n_rows; i++)
    add_scaled (gradient->feature_weights[pass->rows[i]], slopes, 1);
}
