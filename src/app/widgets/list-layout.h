/* Which rows of a long list are in view. It measures only those, and guesses the others' heights.
 * It keeps its place by a row and not by a distance, so nothing jumps when a guess proves wrong. */

#pragma once

#include <glib.h>

#define DAMIER_NO_ROW G_MAXUINT

/* Returns the height of a row, at least 1. */
typedef int (*DamierMeasureRow) (gpointer data, guint index);

typedef struct
{
  DamierMeasureRow measure;
  gpointer data;
  GArray *heights; /* ints; 0 for a row that was never measured */
  int guess;       /* for those */
  guint top;       /* the first row in view */
  int offset;      /* how much of it is above the view */
  guint wanted;    /* the row that updates keep in view until the next scroll, or DAMIER_NO_ROW */

  /* As of the last update. */
  int page;
  gint64 distance; /* from the start of the list to the view */
  gint64 length;
} DamierListLayout;

void damier_list_layout_init (DamierListLayout *self, DamierMeasureRow measure, gpointer data);
void damier_list_layout_clear (DamierListLayout *self);

void damier_list_layout_splice (DamierListLayout *self, guint position, guint removed, guint added);

/* Takes effect at the next update. */
void damier_list_layout_scroll (DamierListLayout *self, gint64 distance);

/* Fills a view that is `page` high. Returns the row after the last one in view. */
guint damier_list_layout_update (DamierListLayout *self, int page);
