/* The transposition table: what a search has learnt about the positions it met. */

#pragma once

#include <glib.h>

typedef enum
{
  DAMIER_BOUND_NONE,
  DAMIER_BOUND_UPPER,
  DAMIER_BOUND_LOWER,
  DAMIER_BOUND_EXACT = DAMIER_BOUND_UPPER | DAMIER_BOUND_LOWER,
} DamierBound;

typedef struct
{
  guint64 key;
  gint16 score;
  gint16 estimate;
  guint16 move;
  guint8 depth;
  guint8 bound : 2;
  guint8 age : 6;
} DamierTransposition;

#define DAMIER_BUCKET_LENGTH 4 /* one cache line */

typedef struct
{
  DamierTransposition *entries;
  gsize n_buckets;
  guint8 age;
} DamierTranspositionTable;

/* `bytes` is a power of two. */
void damier_transposition_table_init (DamierTranspositionTable *self, gsize bytes);
void damier_transposition_table_release (DamierTranspositionTable *self);
void damier_transposition_table_forget (DamierTranspositionTable *self);

/* What is there stays usable, but is the first to be replaced. */
void damier_transposition_table_age (DamierTranspositionTable *self);

static inline DamierTransposition *
damier_transposition_table_get_bucket (const DamierTranspositionTable *self, guint64 key)
{
  return &self->entries[(key & (self->n_buckets - 1)) * DAMIER_BUCKET_LENGTH];
}

static inline int
damier_transposition_table_rate (const DamierTranspositionTable *self,
                                 const DamierTransposition *entry)
{
  return entry->depth + (entry->age == self->age ? 256 : 0);
}

/* The entry for `key`, or else the one to replace with it. */
static inline DamierTransposition *
damier_transposition_table_find (const DamierTranspositionTable *self, guint64 key)
{
  DamierTransposition *bucket = damier_transposition_table_get_bucket (self, key);
  DamierTransposition *least = bucket;

  for (int i = 0; i < DAMIER_BUCKET_LENGTH; i++)
    if (bucket[i].key == key)
      return &bucket[i];
  for (int i = 1; i < DAMIER_BUCKET_LENGTH; i++)
    if (damier_transposition_table_rate (self, &bucket[i]) <
        damier_transposition_table_rate (self, least))
      least = &bucket[i];
  return least;
}
