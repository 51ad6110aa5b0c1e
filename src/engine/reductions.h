/* How many plies come off the search of a move that is not expected to be the best. It is compiled
 * for each game, as part of tree.h. */

#pragma once

#include "engine/visit.h"

/* With `weighs_moves`, each of these is worth a ply: so much of a move's rating, and an estimate
 * after it that falls short of alpha by each of the margins. */
#define RATING_PER_PLY 2400
#define POOR_MARGIN 10
#define HOPELESS_MARGIN 25

/* It grows with the depth and with the move's place, and is in quarters of a ply. */
static inline int
measure_lateness (const Visit *visit, guint index)
{
  return (int) (g_bit_storage (visit->depth) *
                g_bit_storage (index - game_get_tuning ().full_moves + 1));
}

static inline int
weigh_outcome (DamierSearch *self, const Visit *visit)
{
  const DamierFrame *child = visit->frame + 1;
  int shortfall = visit->alpha + estimate (self, child);

  if (shortfall < 0)
    return -1;
  return (shortfall > POOR_MARGIN) + (shortfall > HOPELESS_MARGIN);
}

/* An estimate means nothing after a move that offers a piece; few such moves are good. */
static inline int
weigh_reduction (DamierSearch *self, const Visit *visit, guint index)
{
  const DamierFrame *frame = visit->frame;
  int reduction = measure_lateness (visit, index) / 4 + 2 - visit->is_principal -
                  CLAMP (frame->ratings[index] / RATING_PER_PLY, -1, 1);

  if (game_must_capture (&frame[1].position))
    reduction += reduction > 0;
  else
    reduction += weigh_outcome (self, visit);
  return CLAMP (reduction, 0, visit->depth - 1);
}

/* The move has been played into the next frame. */
static inline int
get_reduction (DamierSearch *self, const Visit *visit, guint index)
{
  int reduction;

  if (index < game_get_tuning ().full_moves || visit->depth < 2 || visit->is_capture ||
      self->question.is_exhaustive)
    return 0;
  if (game_get_tuning ().weighs_moves)
    return weigh_reduction (self, visit, index);

  reduction = (measure_lateness (visit, index) + 3) / 4 - visit->is_principal;
  return CLAMP (reduction, 0, visit->depth - 2);
}
