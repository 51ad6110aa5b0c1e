/* kernel-scores WEIGHTS: prints a line of scores for each kernel that this processor runs, always
 * of the same random features. It calls nothing in GLib, so that test_arm.py can build it for a
 * processor whose GLib is not installed. */

#include "engine/network.h"

#include <stdio.h>
#include <stdlib.h>

#define N_SCORES 400

/* It reads the first stage, and the planes that every game has. */
#define N_PLANES 4

static guint
draw (guint64 *state, guint limit)
{
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (guint) (*state >> 33) % limit;
}

/* Mostly a square or two at a time, as in a search, and now and then from an empty board. */
static void
change (DamierFeatures *features, guint64 *state)
{
  if (draw (state, 30) == 0)
    *features = (DamierFeatures){ 0 };
  for (guint n = draw (state, 3); n > 0; n--)
    {
      guint plane = draw (state, N_PLANES);

      features->planes[plane] ^= damier_bit (draw (state, DAMIER_N_SQUARES));
    }
  features->to_move = draw (state, 2);
  features->head = draw (state, DAMIER_N_HEADS);
}

static void
print_scores (DamierKernel kernel, const DamierStage *stage)
{
  DamierAccumulator accumulator;
  DamierFeatures features = { 0 };
  guint64 state = 1;

  damier_accumulator_init (&accumulator, stage, N_PLANES);
  for (int i = 1; i <= N_SCORES; i++)
    {
      change (&features, &state);
      printf ("%d%c", kernel (&accumulator, &features), i < N_SCORES ? ' ' : '\n');
    }
}

int
main (int argc, char **argv)
{
  gsize size = damier_stage_size (N_PLANES);
  FILE *file = argc == 2 ? fopen (argv[1], "rb") : NULL;
  DamierKernel kernels[DAMIER_MAX_KERNELS + 1];
  DamierStage *stage;
  gboolean is_whole;

  if (file == NULL)
    return EXIT_FAILURE;
  stage = aligned_alloc (G_ALIGNOF (DamierAccumulator), size);
  is_whole = fread (stage, size, 1, file) == 1;
  (void) fclose (file);

  damier_kernels_list (kernels);
  for (guint k = 0; kernels[k] != NULL && is_whole; k++)
    print_scores (kernels[k], stage);
  free (stage);
  return EXIT_SUCCESS;
}
