/* When a mistake comes back: after 1 day, then, each time it is got right, after 3, 7 and 21. Days
 * are GDate's Julian days. */

#pragma once

#include <glib.h>

#define DAMIER_N_COMEBACKS 4

typedef enum
{
  DAMIER_TRY_SOLVED, /* with no miss, and no hint beyond the idea */
  DAMIER_TRY_MISSED,
  DAMIER_TRY_SKIPPED,
} DamierTry;

typedef struct
{
  guint step; /* how many times in a row it came back and was got right */
  guint day;  /* from which the wait is counted */
} DamierComeback;

/* Whether it was got right often enough not to come back. */
gboolean damier_comeback_is_learned (DamierComeback self);

/* 0 when it is due. Not for one that is learned. */
guint damier_comeback_count_days_left (DamierComeback self, guint today);

/* A miss starts again from the shortest wait. Only on a day when it is due does a success lead to
 * the next wait, and a skip put it off until tomorrow. */
DamierComeback damier_comeback_after_try (DamierComeback self, DamierTry try, guint today);

/* Translated, for one that has just been tried: "This one comes back in 3 days." */
char *damier_comeback_describe (DamierComeback self, guint today);
