#include "config.h"

#include "engine/network.h"

#include "engine/kernel.h"

#include <glib/gi18n.h>
#include <string.h>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

#define ALIGNMENT 64

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);
G_STATIC_ASSERT (sizeof (DamierHead) % ALIGNMENT == 0);

gsize
damier_network_size (guint n_planes)
{
  return sizeof (DamierNetwork) + sizeof (gint16[DAMIER_N_SQUARES][DAMIER_N_SUMS]) * n_planes;
}

DamierNetwork *
damier_network_new (GBytes *weights, guint n_planes)
{
  gsize size = damier_network_size (n_planes);

  if (g_bytes_get_size (weights) != size)
    return NULL;
  return memcpy (g_aligned_alloc (1, size, ALIGNMENT), g_bytes_get_data (weights, NULL), size);
}

DamierNetwork *
damier_network_read (const char *path, guint n_planes, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) weights = NULL;
  g_autofree char *name = g_filename_display_name (path);
  DamierNetwork *self;

  if (file == NULL)
    return NULL;
  weights = g_mapped_file_get_bytes (file);
  self = damier_network_new (weights, n_planes);
  if (self == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                 _ ("“%s” does not hold weights for this game"), name);
  return self;
}

void
damier_network_free (DamierNetwork *self)
{
  g_aligned_free (self);
}

void
damier_accumulator_init (DamierAccumulator *self, const DamierNetwork *network, guint n_planes)
{
  memcpy (self->sums[DAMIER_BLACK], network->sum_biases, sizeof network->sum_biases);
  memcpy (self->sums[DAMIER_WHITE], network->sum_biases, sizeof network->sum_biases);
  memset (self->planes, 0, sizeof self->planes);
  self->network = network;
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
