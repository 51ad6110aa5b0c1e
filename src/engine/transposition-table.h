/* The transposition table: what a search has learnt about the positions it met. Several threads
 * may read and write it at once, with no lock. */

#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef enum
{
  DAMIER_BOUND_UPPER = 1,
  DAMIER_BOUND_LOWER = 2, /* an exact score is both */
} DamierBound;

typedef union
{
  struct
  {
    gint16 score;
    gint16 estimate;
    guint16 move;
    guint8 depth;
    guint8 bound : 2;
    guint8 age : 6;
  };
  guint64 word;
} DamierTransposition;

/* Each word is read and written whole, but another thread may come between the two. `seal` is the
 * key XOR `word`, so halves of different writes match no key, and count as a miss. */
typedef struct
{
  _Atomic guint64 seal;
  _Atomic guint64 word;
} DamierSlot;

#define DAMIER_BUCKET_LENGTH 4 /* one cache line */

typedef struct
{
  DamierSlot *slots;
  gsize n_buckets;
  guint8 age;
} DamierTranspositionTable;

/* `bytes` is a power of two. */
void damier_transposition_table_init (DamierTranspositionTable *self, gsize bytes);
void damier_transposition_table_release (DamierTranspositionTable *self);
void damier_transposition_table_forget (DamierTranspositionTable *self);

/* What is there stays usable, but is the first to be replaced. */
void damier_transposition_table_age (DamierTranspositionTable *self);

static inline DamierSlot *
damier_transposition_table_get_bucket (const DamierTranspositionTable *self, guint64 key)
{
  return &self->slots[(key & (self->n_buckets - 1)) * DAMIER_BUCKET_LENGTH];
}

/* Whether what it gives is about `key`. */
static inline gboolean
damier_slot_read (DamierSlot *self, guint64 key, DamierTransposition *entry)
{
  entry->word = atomic_load_explicit (&self->word, memory_order_relaxed);
  return (atomic_load_explicit (&self->seal, memory_order_relaxed) ^ entry->word) == key;
}

static inline gboolean
damier_transposition_table_find (const DamierTranspositionTable *self,
                                 guint64 key,
                                 DamierTransposition *entry)
{
  DamierSlot *bucket = damier_transposition_table_get_bucket (self, key);

#pragma GCC unroll 4
  for (int i = 0; i < DAMIER_BUCKET_LENGTH; i++)
    if (damier_slot_read (&bucket[i], key, entry))
      return TRUE;
  return FALSE;
}

/* The slot of `key`, or else the one whose entry is the least worth keeping. */
static inline DamierSlot *
damier_transposition_table_choose (const DamierTranspositionTable *self, guint64 key)
{
  DamierSlot *bucket = damier_transposition_table_get_bucket (self, key);
  DamierSlot *least = bucket;
  int least_worth = G_MAXINT;

#pragma GCC unroll 4
  for (int i = 0; i < DAMIER_BUCKET_LENGTH; i++)
    {
      DamierTransposition entry;
      int worth;

      if (damier_slot_read (&bucket[i], key, &entry))
        return &bucket[i];
      worth = entry.depth + (entry.age == self->age ? 256 : 0);
      least = worth < least_worth ? &bucket[i] : least;
      least_worth = MIN (least_worth, worth);
    }
  return least;
}

static inline void
damier_transposition_table_store (const DamierTranspositionTable *self,
                                  guint64 key,
                                  DamierTransposition entry)
{
  DamierSlot *slot = damier_transposition_table_choose (self, key);

  atomic_store_explicit (&slot->seal, key ^ entry.word, memory_order_relaxed);
  atomic_store_explicit (&slot->word, entry.word, memory_order_relaxed);
}
