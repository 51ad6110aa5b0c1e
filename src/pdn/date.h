/* Dates as people write them, in English and French: "2026.12.25", "25/12/26", "Dec 25, 2026",
 * "le 1er août 1946", "1946.??.??". */

#pragma once

#include <glib.h>

/* A part that is not known is 0. */
typedef struct
{
  guint year;
  guint month;
  guint day;
} DamierDate;

/* What a date leaves unsaid. */
typedef struct
{
  gboolean is_month_first; /* in 03/04/1987 */
  DamierDate today;
} DamierDateHabits;

/* "03/04/05" has as many. */
#define DAMIER_MAX_DATE_READINGS 3

typedef struct
{
  DamierDate dates[DAMIER_MAX_DATE_READINGS]; /* the likeliest first; the rest are zero */
  guint length;                               /* 0 when the text holds no date */
  gboolean is_whole;   /* the text says no more than that, unlike "Summer 1946" */
  gboolean is_guessed; /* the habits chose its order, its year or its century */
} DamierDateReadings;

/* Those of the person's language and country, now. */
DamierDateHabits damier_date_habits_get (void);

/* `text` may be NULL. */
DamierDateReadings damier_date_read (const char *text, const DamierDateHabits *habits);

/* The same for what is typed now, where "yesterday" and "25 December" have a year. */
DamierDateReadings damier_date_read_typed (const char *text, const DamierDateHabits *habits);

/* "1946.08.??" */
char *damier_date_to_pdn (DamierDate self);

/* Earlier is less, and not known is earliest. */
int damier_date_compare (DamierDate self, DamierDate other);

/* Whether it has each part that `period` has: 25 December 2026 is within December 2026. */
gboolean damier_date_is_within (DamierDate self, DamierDate period);
