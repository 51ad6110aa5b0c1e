#include "config.h"

#include "engine/network.h"

#include "engine/kernel.h"

#include <glib/gi18n.h>
#include <string.h>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

#define ALIGNMENT 64

/* No weights have fewer planes: one for each side's pieces. */
#define PIECE_PLANES 2

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);
G_STATIC_ASSERT (sizeof (DamierHead) % ALIGNMENT == 0);

gsize
damier_stage_size (guint n_planes)
{
  return sizeof (DamierStage) + sizeof (gint16[DAMIER_N_SQUARES][DAMIER_N_SUMS]) * n_planes;
}

DamierNetwork *
damier_network_new_empty (DamierShape shape)
{
  DamierNetwork *self = g_new0 (DamierNetwork, 1);

  self->shape = shape;
  for (guint i = 0; i < shape.n_stages; i++)
    self->stages[i] = g_aligned_alloc0 (1, damier_stage_size (shape.n_planes), ALIGNMENT);
  return self;
}

static DamierNetwork *
copy_stages (const guint8 *weights, DamierShape shape)
{
  DamierNetwork *self = damier_network_new_empty (shape);
  gsize size = damier_stage_size (shape.n_planes);

  for (guint i = 0; i < shape.n_stages; i++)
    memcpy (self->stages[i], weights + i * size, size);
  return self;
}

/* The heads of a lone stage divide the game in four, as the stages do more finely. So each stage
 * gets the head of its part of the game, and the network gives what it gave. */
static DamierNetwork *
spread_stage (const guint8 *weights, gsize size, DamierShape shape)
{
  DamierNetwork *self = damier_network_new_empty (shape);

  for (guint i = 0; i < shape.n_stages; i++)
    {
      gsize part = i * DAMIER_N_HEADS / shape.n_stages;

      memcpy (self->stages[i], weights, size);
      for (guint head = 0; head < DAMIER_N_HEADS; head++)
        memcpy (&self->stages[i]->heads[head], weights + part * sizeof (DamierHead),
                sizeof (DamierHead));
    }
  return self;
}

DamierNetwork *
damier_network_new (GBytes *weights, DamierShape shape)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (weights, &size);

  if (size == damier_stage_size (shape.n_planes) * shape.n_stages)
    return copy_stages (data, shape);
  for (guint n_planes = PIECE_PLANES; shape.n_stages > 1 && n_planes <= shape.n_planes; n_planes++)
    if (size == damier_stage_size (n_planes))
      return spread_stage (data, size, shape);
  return NULL;
}

DamierNetwork *
damier_network_read (const char *path, DamierShape shape, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) weights = NULL;
  g_autofree char *name = g_filename_display_name (path);
  DamierNetwork *self;

  if (file == NULL)
    return NULL;
  weights = g_mapped_file_get_bytes (file);
  self = damier_network_new (weights, shape);
  if (self == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                 _ ("“%s” does not hold weights for this game"), name);
  return self;
}

void
damier_network_free (DamierNetwork *self)
{
  for (guint i = 0; self != NULL && i < self->shape.n_stages; i++)
    g_aligned_free (self->stages[i]);
  g_free (self);
}

void
damier_accumulator_init (DamierAccumulator *self, const DamierStage *stage, guint n_planes)
{
  memcpy (self->sums[DAMIER_BLACK], stage->sum_biases, sizeof stage->sum_biases);
  memcpy (self->sums[DAMIER_WHITE], stage->sum_biases, sizeof stage->sum_biases);
  memset (self->planes, 0, sizeof self->planes);
  self->stage = stage;
  self->n_planes = n_planes;
}

void
damier_kernels_list (DamierKernel kernels[DAMIER_MAX_KERNELS + 1])
{
  guint length = 0;

#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vnni"))
    kernels[length++] = damier_kernel_avx512;
  if (__builtin_cpu_supports ("avx2"))
    kernels[length++] = damier_kernel_avx2;
#elif defined(__aarch64__)
#ifdef HWCAP_ASIMDDP
  if ((getauxval (AT_HWCAP) & HWCAP_ASIMDDP) != 0)
    kernels[length++] = damier_kernel_neon_dot;
#endif
  kernels[length++] = damier_kernel_neon;
#endif
  kernels[length++] = damier_kernel_portable;
  kernels[length] = NULL;
}
