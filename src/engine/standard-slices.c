#include "engine/standard-slices.h"

#include <string.h>

guint32
damier_darks_count_sets (guint squares, guint count)
{
  guint32 sets = count <= squares;

  for (guint i = 0; i < count; i++)
    sets = sets * (squares - i) / (i + 1);
  return sets;
}

guint32 *
damier_darks_list_sets (guint squares, guint count)
{
  guint32 n_sets = damier_darks_count_sets (squares, count);
  guint32 *sets;

  g_assert (n_sets > 0);
  sets = g_new (guint32, n_sets);
  sets[0] = (1U << count) - 1;
  for (guint32 i = 1; i < n_sets; i++)
    {
      /* The next higher word with as many bits. */
      guint32 last = sets[i - 1];
      guint32 carried = last + (last & -last);

      sets[i] = carried | (last ^ carried) >> 2 >> __builtin_ctz (last);
    }
  return sets;
}

/* The side with the fewer kings roves, so that a position is in the fewest words. */
void
damier_standard_slice_measure (DamierStandardSlice *self)
{
  const guint *men = self->n_men;
  const guint *kings = self->n_kings;

  self->is_even = men[0] == men[1] && kings[0] == kings[1];
  self->rover = kings[1] > 0 && (kings[0] == 0 || kings[1] < kings[0]);
  self->n_white_placements = damier_darks_count_sets (DAMIER_MAN_SQUARES, men[DAMIER_WHITE]);
  self->n_placements =
      damier_darks_count_sets (DAMIER_MAN_SQUARES, men[DAMIER_BLACK]) * self->n_white_placements;

  if (kings[self->rover] == 0)
    {
      self->n_fellow_sets = damier_darks_count_sets (DAMIER_MAN_SQUARES, men[DAMIER_BLACK] - 1);
      self->turn_words = self->n_white_placements * self->n_fellow_sets;
      return;
    }
  self->n_rover_sets = damier_darks_count_sets (32, kings[self->rover]);
  self->n_fellow_sets = damier_darks_count_sets (32, kings[self->rover] - 1);
  self->placement_words =
      self->n_fellow_sets * damier_darks_count_sets (32, kings[damier_opponent (self->rover)]);
  self->turn_words = self->n_placements * self->placement_words;
}

/* Crowning leads to a slice with more kings. */
static guint
add_slices (DamierStandardSlices *self, guint number, guint blacks, guint whites)
{
  for (guint black_men = 0; black_men <= blacks; black_men++)
    for (guint white_men = blacks == whites ? black_men : 0; white_men <= whites; white_men++)
      {
        DamierStandardSlice *slice = &self->slices[number];

        *slice = (DamierStandardSlice){ { black_men, white_men },
                                        { blacks - black_men, whites - white_men } };
        damier_standard_slice_measure (slice);
        self->numbers[black_men][blacks - black_men][white_men][whites - white_men] = number++;
      }
  return number;
}

const DamierStandardSlices *
damier_standard_slices_get (void)
{
  static DamierStandardSlices all;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      guint number = 0;

      memset (all.numbers, G_MAXUINT8, sizeof all.numbers);
      for (guint pieces = 2; pieces <= DAMIER_STANDARD_RESULT_PIECES; pieces++)
        for (guint whites = 1; whites <= pieces / 2; whites++)
          number = add_slices (&all, number, pieces - whites, whites);
      g_assert (number == DAMIER_STANDARD_N_SLICES);

      for (guint i = 0; i < G_N_ELEMENTS (all.n_sets); i++)
        for (guint squares = 0; squares < 32; squares++)
          all.n_sets[i][squares] = damier_darks_count_sets (squares, i + 1);
      g_once_init_leave (&is_filled, TRUE);
    }
  return &all;
}
