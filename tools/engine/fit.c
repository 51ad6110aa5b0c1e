/* Fits a network to the samples of self-play, a stage at a time: cross-entropy, minimised by AdamW.
 */

#include "model.h"
#include "tool.h"

#include <string.h>

#define BATCH 2048
#define WARM_UP_STEPS 100
#define WEIGHT_DECAY 0.02F

/* This share of the last file is never trained on, and gives the loss that is printed. */
#define HELD_OUT_SHARE 50

typedef struct
{
  double millions;
  double rate;
  double scale;
  char *start;
  gboolean keeps_first;
} Options;

typedef struct
{
  Options options;
  guint n_planes;
  guint stage;
  GByteArray *samples;
  guint n_training;
  guint n_samples;
  GRand *rand;
  Model *model;
  Model *gradient;
  Model *mean;
  Model *variance;
} Fit;

static const Sample *
get_sample (const Fit *self, guint index)
{
  return (const Sample *) (self->samples->data + index * sample_size (self->n_planes));
}

static void
read_samples (Fit *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &error);
  gsize size = sample_size (self->n_planes);
  guint first = self->n_samples;
  gsize count;

  if (file == NULL)
    tool_fail ("%s", error->message);
  count = g_mapped_file_get_length (file) / size;
  if (count < HELD_OUT_SHARE || g_mapped_file_get_length (file) % size != 0)
    tool_fail ("%s does not hold samples of this game", path);

  for (gsize i = 0; i < count; i++)
    {
      const Sample *sample = (const Sample *) (g_mapped_file_get_contents (file) + i * size);

      if (sample->stage == self->stage)
        g_byte_array_append (self->samples, (const guint8 *) sample, size);
    }
  self->n_samples = self->samples->len / size;
  self->n_training = self->n_samples - (self->n_samples - first) / HELD_OUT_SHARE;
}

static float
find_error (const Fit *self, const Sample *sample, ModelPass *pass)
{
  model_forward (self->model, sample, self->n_planes, pass);
  return squash (pass->output * DAMIER_SCORE_PER_LOGIT, (float) self->options.scale) -
         sample->target;
}

static double
measure_error (const Fit *self, guint first, guint count)
{
  ModelPass pass;
  double total = 0;

  for (guint i = 0; i < count; i++)
    total += pow (find_error (self, get_sample (self, first + i), &pass), 2);
  return sqrt (total / MAX (count, 1));
}

/* The samples are copied together first, so that their cache misses overlap; and each head is
 * taken in turn, so that it stays in the cache. */
static void
learn_batch (Fit *self)
{
  guint stride = sample_size (self->n_planes) / sizeof (guint64);
  guint64 batch[BATCH * (DAMIER_MAX_PLANES + 1)];
  guint drawn[BATCH];
  ModelPass pass;

  for (int i = 0; i < BATCH; i++)
    drawn[i] = (guint64) g_rand_int (self->rand) * self->n_training >> 32;
  for (gsize i = 0; i < BATCH; i++)
    memcpy (batch + i * stride, get_sample (self, drawn[i]), stride * sizeof *batch);

  for (int head = 0; head < DAMIER_N_HEADS; head++)
    for (gsize i = 0; i < BATCH; i++)
      {
        const Sample *sample = (const Sample *) (batch + i * stride);

        if (sample->head == head)
          model_backward (self->model, &pass, find_error (self, sample, &pass), self->gradient);
      }
}

static void
take_step (Fit *self, float rate)
{
  float *restrict weights = (float *) self->model;
  float *restrict gradient = (float *) self->gradient;
  float *restrict mean = (float *) self->mean;
  float *restrict variance = (float *) self->variance;

  for (gsize i = 0, length = model_length (self->n_planes); i < length; i++)
    {
      mean[i] += 0.1F * (gradient[i] - mean[i]);
      variance[i] += 0.005F * (gradient[i] * gradient[i] - variance[i]);
      weights[i] -= rate * (mean[i] / sqrtf (variance[i] + 1e-6F) + WEIGHT_DECAY * weights[i]);
      gradient[i] = 0;
    }
  model_clip (self->model);
}

static void
train (Fit *self)
{
  int steps = (int) (self->options.millions * 1e6 / BATCH);
  guint n_held = self->n_samples - self->n_training;
  double before = measure_error (self, self->n_training, n_held);

  for (int step = 0; step < steps; step++)
    {
      double share = MIN ((double) step / WARM_UP_STEPS, 1 - (double) step / steps);

      learn_batch (self);
      take_step (self, (float) (self->options.rate * share));
    }
  g_print ("Stage %u: %u samples; error on those held out %.4f, then %.4f; on the others %.4f\n",
           self->stage, self->n_samples, before, measure_error (self, self->n_training, n_held),
           measure_error (self, self->n_training - n_held, n_held));
}

/* A stage that no game reached keeps the weights that it starts with. */
static void
fit_stage (const Options *options, DamierNetwork *network, guint stage, char **sample_paths)
{
  g_autoptr (GByteArray) samples = g_byte_array_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (Model) model = model_new ();
  g_autoptr (Model) gradient = model_new ();
  g_autoptr (Model) mean = model_new ();
  g_autoptr (Model) variance = model_new ();
  Fit self = {
    .options = *options,
    .n_planes = network->shape.n_planes,
    .stage = stage,
    .samples = samples,
    .rand = rand,
    .model = model,
    .gradient = gradient,
    .mean = mean,
    .variance = variance,
  };

  for (; *sample_paths != NULL; sample_paths++)
    read_samples (&self, *sample_paths);
  if (options->start != NULL)
    model_import (model, network->stages[stage], self.n_planes);
  else
    model_randomize (model, rand);
  if (self.n_training > 0)
    train (&self);
  model_export (model, network->stages[stage], self.n_planes);
}

static void
write_weights (const DamierNetwork *network, const char *path)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < network->shape.n_stages; i++)
    g_byte_array_append (bytes, (const guint8 *) network->stages[i],
                         damier_stage_size (network->shape.n_planes));
  if (!g_file_set_contents (path, (const char *) bytes->data, bytes->len, &error))
    tool_fail ("%s", error->message);
}

static void
run (const DamierRules *rules, const Options *options, const char *path, char **sample_paths)
{
  g_autoptr (DamierNetwork) network =
      options->start != NULL ? tool_read_network (rules, options->start)
                             : damier_network_new_empty (damier_searcher_find (rules)->shape);

  for (guint stage = options->keeps_first ? 1 : 0; stage < network->shape.n_stages; stage++)
    fit_stage (options, network, stage, sample_paths);
  write_weights (network, path);
}

int
main (int argc, char **argv)
{
  Options options = { 10, 0.003, DAMIER_SCORE_PER_LOGIT };
  const GOptionEntry entries[] = {
    { "millions", 0, 0, G_OPTION_ARG_DOUBLE, &options.millions,
      "Of samples to draw for each stage (10)", "X" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &options.rate, "Of learning, at first (0.003)", "X" },
    { "scale", 0, 0, G_OPTION_ARG_DOUBLE, &options.scale, "As in self-play (50)", "X" },
    { "start", 0, 0, G_OPTION_ARG_FILENAME, &options.start, "Weights to go on from", "FILE" },
    { "keep-first", 0, 0, G_OPTION_ARG_NONE, &options.keeps_first,
      "Leave the first stage as it starts", NULL },
    G_OPTION_ENTRY_NULL,
  };
  const DamierRules *rules = tool_parse (&argc, &argv, "WEIGHTS SAMPLES...", entries, 2);

  run (rules, &options, argv[1], argv + 2);
  g_free (options.start);
  return 0;
}
