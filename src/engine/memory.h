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
} DamierEntry;

#define DAMIER_BUCKET_LENGTH 4 /* one cache line */

typedef struct
{
  DamierEntry *entries;
  gsize n_buckets;
  guint8 age;
} DamierMemory;

/* `bytes` is a power of two. */
void damier_memory_init (DamierMemory *self, gsize bytes);
void damier_memory_release (DamierMemory *self);
void damier_memory_forget (DamierMemory *self);

/* What is there stays usable, but is the first to be replaced. */
void damier_memory_age (DamierMemory *self);

static inline DamierEntry *
damier_memory_get_bucket (const DamierMemory *self, guint64 key)
{
  return &self->entries[(key & (self->n_buckets - 1)) * DAMIER_BUCKET_LENGTH];
}

static inline int
damier_memory_rate (const DamierMemory *self, const DamierEntry *entry)
{
  return entry->depth + (entry->age == self->age ? 256 : 0);
}

/* The entry for `key`, or else the one to replace with it. */
static inline DamierEntry *
damier_memory_find (const DamierMemory *self, guint64 key)
{
  DamierEntry *bucket = damier_memory_get_bucket (self, key);
  DamierEntry *least = bucket;

  for (int i = 0; i < DAMIER_BUCKET_LENGTH; i++)
    if (bucket[i].key == key)
      return &bucket[i];
  for (int i = 1; i < DAMIER_BUCKET_LENGTH; i++)
    if (damier_memory_rate (self, &bucket[i]) < damier_memory_rate (self, least))
      least = &bucket[i];
  return least;
}
