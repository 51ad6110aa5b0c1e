#include "engine/result-store.h"

#include <stdatomic.h>
#include <string.h>

/* 4 MiB. An entry holds its own key and the results of 16 positions, in one atomic word, so that
 * threads share the cache without a lock. */
#define CACHE_BITS 19

/* So many neighbouring words are cached for one that is asked for. */
#define RUN_WORDS 8

typedef struct
{
  char *path;
  guint32 n_words;
  DamierResultFile *file; /* under the lock; NULL unless it is open */
} Slice;

struct _DamierResultStore
{
  Slice *slices;
  guint n_slices;
  guint32 *first_blocks; /* by slice, and one more; they count from 1, so that no key is 0 */
  DamierDamageFunc on_damage;
  gpointer damage_data;

  GRWLock lock;
  _Atomic guint64 *cache;
};

DamierResultStore *
damier_result_store_new (const char *folder,
                         const DamierSliceInfo *slices,
                         guint n_slices,
                         DamierDamageFunc on_damage,
                         gpointer user_data)
{
  DamierResultStore *self = g_new (DamierResultStore, 1);

  *self = (DamierResultStore){ g_new (Slice, n_slices), n_slices, g_new (guint32, n_slices + 1),
                               on_damage, user_data };
  g_rw_lock_init (&self->lock);
  self->cache = g_malloc0 (sizeof *self->cache << CACHE_BITS);
  self->first_blocks[0] = 1;
  for (guint i = 0; i < n_slices; i++)
    {
      self->slices[i] =
          (Slice){ g_build_filename (folder, slices[i].name, NULL), slices[i].n_words };
      self->first_blocks[i + 1] =
          self->first_blocks[i] + slices[i].n_words / DAMIER_BLOCK_WORDS + 1;
    }
  return self;
}

void
damier_result_store_free (DamierResultStore *self)
{
  for (guint i = 0; i < self->n_slices; i++)
    {
      damier_result_store_close (self, i);
      g_free (self->slices[i].path);
    }
  g_rw_lock_clear (&self->lock);
  g_free ((gpointer) self->cache);
  g_free (self->first_blocks);
  g_free (self->slices);
  g_free (self);
}

const char *
damier_result_store_get_path (DamierResultStore *self, guint slice)
{
  return self->slices[slice].path;
}

static void
set_file (DamierResultStore *self, guint slice, DamierResultFile *file)
{
  g_rw_lock_writer_lock (&self->lock);
  g_clear_pointer (&self->slices[slice].file, damier_result_file_close);
  self->slices[slice].file = file;
  g_rw_lock_writer_unlock (&self->lock);
}

gboolean
damier_result_store_open (DamierResultStore *self, guint slice)
{
  DamierResultFile *file;

  if (damier_result_store_is_open (self, slice))
    return TRUE;
  file = damier_result_file_open (self->slices[slice].path, self->slices[slice].n_words);
  if (file != NULL)
    set_file (self, slice, file);
  return file != NULL;
}

gboolean
damier_result_store_is_open (DamierResultStore *self, guint slice)
{
  G_GNUC_UNUSED g_autoptr (GRWLockReaderLocker) locker = g_rw_lock_reader_locker_new (&self->lock);

  return self->slices[slice].file != NULL;
}

void
damier_result_store_close (DamierResultStore *self, guint slice)
{
  set_file (self, slice, NULL);
}

guint
damier_result_store_get_longest (DamierResultStore *self, guint slice)
{
  G_GNUC_UNUSED g_autoptr (GRWLockReaderLocker) locker = g_rw_lock_reader_locker_new (&self->lock);
  const DamierResultFile *file = self->slices[slice].file;

  return file != NULL ? damier_result_file_get_longest (file) : G_MAXUINT8;
}

static gboolean
read_block (DamierResultStore *self,
            guint slice,
            guint32 block,
            DamierResultWord *words,
            guint n_words)
{
  gboolean is_open;
  gboolean is_read;

  g_rw_lock_reader_lock (&self->lock);
  is_open = self->slices[slice].file != NULL;
  is_read = is_open && damier_result_file_read (self->slices[slice].file, block, words, n_words);
  g_rw_lock_reader_unlock (&self->lock);

  if (is_open && !is_read)
    {
      damier_result_store_close (self, slice);
      if (self->on_damage != NULL)
        self->on_damage (slice, self->damage_data);
    }
  return is_read;
}

/* The entries of a run lie together. */
static inline _Atomic guint64 *
find_entry (DamierResultStore *self, guint32 key)
{
  guint32 start = key / (2 * RUN_WORDS) * 0x9e3779b1U >> (32 - CACHE_BITS);

  return &self->cache[start ^ key % (2 * RUN_WORDS)];
}

/* `key` counts half words. */
static inline void
keep_half (DamierResultStore *self, guint32 key, DamierResultWord word)
{
  guint shift = key % 2 * 16;
  guint32 results = (word.wins >> shift & 0xffff) | word.losses >> shift << 16;

  atomic_store_explicit (find_entry (self, key), (guint64) key << 32 | results,
                         memory_order_relaxed);
}

static gboolean
read_run (DamierResultStore *self, DamierResultAddress address, DamierValue *value)
{
  guint32 block = address.position / 32 / DAMIER_BLOCK_WORDS;
  guint32 first_key = (self->first_blocks[address.slice] + block) * DAMIER_BLOCK_WORDS * 2;
  guint word = address.position / 32 % DAMIER_BLOCK_WORDS;
  guint start = word - word % RUN_WORDS;
  DamierResultWord words[DAMIER_BLOCK_WORDS];

  if (!read_block (self, address.slice, block, words, start + RUN_WORDS))
    return FALSE;
  for (guint half = 2 * start; half < 2 * (start + RUN_WORDS); half++)
    keep_half (self, first_key + half, words[half / 2]);
  *value = damier_result_word_get (words[word], address.position % 32);
  return TRUE;
}

gboolean
damier_result_store_read (DamierResultStore *self, DamierResultAddress address, DamierValue *value)
{
  guint32 key = self->first_blocks[address.slice] * DAMIER_BLOCK_WORDS * 2 + address.position / 16;
  guint64 entry = atomic_load_explicit (find_entry (self, key), memory_order_relaxed);

  if (entry >> 32 != key)
    return read_run (self, address, value);
  *value = damier_result_word_get ((DamierResultWord){ (guint32) entry, (guint32) entry >> 16 },
                                   address.position % 16);
  return TRUE;
}

void
damier_result_reader_init (DamierResultReader *self, DamierResultStore *store, gsize bytes)
{
  guint n_slots = bytes / sizeof (DamierResultWord) / DAMIER_BLOCK_WORDS;

  g_assert (n_slots > 1 && n_slots <= G_MAXUINT16);
  *self = (DamierResultReader){
    .store = store,
    .first_blocks = store->first_blocks,
    .slots = g_new0 (guint16, store->first_blocks[store->n_slices]),
    .blocks = g_new0 (guint32, n_slots),
    .words = g_malloc (bytes),
    .n_slots = n_slots,
  };
}

void
damier_result_reader_clear (DamierResultReader *self)
{
  g_free (self->slots);
  g_free (self->blocks);
  g_free (self->words);
}

guint
damier_result_reader_fetch (DamierResultReader *self, guint slice, guint32 block)
{
  guint slot = self->last_slot % (self->n_slots - 1) + 1;
  DamierResultWord *words = self->words + slot * DAMIER_BLOCK_WORDS;

  self->last_slot = slot;
  self->slots[self->blocks[slot]] = 0;
  self->blocks[slot] = self->first_blocks[slice] + block;
  self->slots[self->blocks[slot]] = slot;
  if (!read_block (self->store, slice, block, words, DAMIER_BLOCK_WORDS))
    {
      memset (words, 0, DAMIER_BLOCK_WORDS * sizeof *words);
      self->has_failed = TRUE;
    }
  return slot;
}
