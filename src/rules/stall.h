/* The little history that S7, C10, K7 and I8 need, carried from position to position. */

#pragma once

#include <glib.h>

/* No game's `stall_limit` is higher. */
#define DAMIER_MAX_STALL 80

#define DAMIER_N_COUNTDOWNS 2

typedef struct
{
  guint32 plies;   /* since the last progress */
  guint16 lows[2]; /* in the race, each side's lowest distance to go so far */

  /* Limits that progress does not put off: 0 until one starts, then one more than its plies left.
   */
  guint16 countdowns[DAMIER_N_COUNTDOWNS];
} DamierStall;

/* For each new position: takes a ply off that countdown, or else starts it if it `is_due`. */
static inline void
damier_stall_count_down (DamierStall *self, guint index, gboolean is_due, guint plies)
{
  guint16 *countdown = &self->countdowns[index];

  if (*countdown > 1)
    (*countdown)--;
  else if (*countdown == 0 && is_due)
    *countdown = (guint16) (plies + 1);
}

/* G_MAXUINT for a countdown that has not started. */
static inline guint
damier_stall_read_countdown (const DamierStall *self, guint index)
{
  return self->countdowns[index] - 1U;
}

/* The plies that may still be played before `limit` or a countdown ends the game. */
static inline guint
damier_stall_count_plies_left (const DamierStall *self, guint limit)
{
  guint left = limit - MIN (self->plies, limit);

  for (guint i = 0; i < DAMIER_N_COUNTDOWNS; i++)
    left = MIN (left, damier_stall_read_countdown (self, i));
  return left;
}
