/* The folder of a game's slices of results, and the caches through which they are read. Every
 * function of the store may be called from any thread. */

#pragma once

#include "engine/result-file.h"

typedef struct
{
  char name[16];
  guint pieces;
  guint32 n_words;
  double work; /* to make it, in any unit */
} DamierSliceInfo;

typedef struct
{
  guint slice;
  guint32 position; /* 32 times the word, plus the bit */
} DamierResultAddress;

typedef struct _DamierResultStore DamierResultStore;

/* Called in the reading thread, once the store has closed a slice that was found damaged. */
typedef void (*DamierDamageFunc) (guint slice, gpointer user_data);

/* Copies `slices`, and opens nothing. `on_damage` may be NULL. */
DamierResultStore *damier_result_store_new (const char *folder,
                                            const DamierSliceInfo *slices,
                                            guint n_slices,
                                            DamierDamageFunc on_damage,
                                            gpointer user_data);
void damier_result_store_free (DamierResultStore *self);

const char *damier_result_store_get_path (DamierResultStore *self, guint slice);

/* Checks the whole file, unless it is open. FALSE when it is missing or damaged. */
gboolean damier_result_store_open (DamierResultStore *self, guint slice);
gboolean damier_result_store_is_open (DamierResultStore *self, guint slice);
void damier_result_store_close (DamierResultStore *self, guint slice);

/* See damier_result_file_get_longest(). G_MAXUINT8 for a slice that is not open. */
guint damier_result_store_get_longest (DamierResultStore *self, guint slice);

/* For scattered positions, as a search meets them. FALSE when the slice cannot be read. */
gboolean
damier_result_store_read (DamierResultStore *self, DamierResultAddress address, DamierValue *value);

/* For one thread that reads whole runs of positions: it keeps the last blocks that it met. */
typedef struct
{
  DamierResultStore *store;
  gboolean has_failed; /* a slice could not be read, and what was read since means nothing */

  /*< private >*/
  const guint32 *first_blocks; /* by slice */
  guint16 *slots;              /* by block; 0 if it is not kept */
  guint32 *blocks;             /* by slot */
  DamierResultWord *words;
  guint n_slots;
  guint last_slot;
} DamierResultReader;

void damier_result_reader_init (DamierResultReader *self, DamierResultStore *store, gsize bytes);
void damier_result_reader_clear (DamierResultReader *self);

/* Returns the slot that it has put the block in. */
guint damier_result_reader_fetch (DamierResultReader *self, guint slice, guint32 block);

static inline DamierValue
damier_result_reader_read (DamierResultReader *self, DamierResultAddress address)
{
  guint32 word = address.position / 32;
  guint32 block = word / DAMIER_BLOCK_WORDS;
  guint slot = self->slots[self->first_blocks[address.slice] + block];

  if (G_UNLIKELY (slot == 0))
    slot = damier_result_reader_fetch (self, address.slice, block);
  return damier_result_word_get (self->words[slot * DAMIER_BLOCK_WORDS + word % DAMIER_BLOCK_WORDS],
                                 address.position % 32);
}
