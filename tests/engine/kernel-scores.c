/* kernel-scores WEIGHTS: prints a line of scores for each kernel that this processor runs, always
 * of the same random features. It calls nothing in GLib, so that test_arm.py can build it for a
 * processor whose GLib is not installed. */

#include "engine/network.h"

#include <stdio.h>
#include <stdlib.h>

#define N_SCORES 400
#define PLANE_BYTES sizeof (gint16[DAMIER_N_SQUARES][DAMIER_N_SUMS])

/* Of a file with several stages, only the first is read. */
#define STAGED_PLANES 4

static guint
draw (guint64 *state, guint limit)
{
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (guint) (*state >> 33) % limit;
}

/* Mostly a square or two at a time, as in a search, and now and then from an empty board. */
static void
change (DamierFeatures *features, guint n_planes, guint64 *state)
{
  if (draw (state, 30) == 0)
    *features = (DamierFeatures){ 0 };
  for (guint n = draw (state, 3); n > 0; n--)
    {
      guint plane = draw (state, n_planes);

      features->planes[plane] ^= damier_bit (draw (state, DAMIER_N_SQUARES));
    }
  features->to_move = draw (state, 2);
  features->head = draw (state, DAMIER_N_HEADS);
}

static void
print_scores (DamierKernel kernel, const DamierStage *stage, guint n_planes)
{
  DamierAccumulator accumulator;
  DamierFeatures features = { 0 };
  guint64 state = 1;

  damier_accumulator_init (&accumulator, stage, n_planes);
  for (int i = 1; i <= N_SCORES; i++)
    {
      change (&features, n_planes, &state);
      printf ("%d%c", kernel (&accumulator, &features), i < N_SCORES ? ' ' : '\n');
    }
}

int
main (int argc, char **argv)
{
  gsize room = damier_stage_size (DAMIER_MAX_PLANES);
  FILE *file = argc == 2 ? fopen (argv[1], "rb") : NULL;
  DamierKernel kernels[DAMIER_MAX_KERNELS + 1];
  DamierStage *stage;
  gsize size;

  if (file == NULL)
    return EXIT_FAILURE;
  stage = aligned_alloc (G_ALIGNOF (DamierAccumulator), room);
  size = fread (stage, 1, room, file);
  if (size == room && fgetc (file) != EOF)
    size = damier_stage_size (STAGED_PLANES);
  (void) fclose (file);

  damier_kernels_list (kernels);
  for (guint k = 0; kernels[k] != NULL && size >= damier_stage_size (1); k++)
    print_scores (kernels[k], stage, (size - sizeof *stage) / PLANE_BYTES);
  free (stage);
  return EXIT_SUCCESS;
}
