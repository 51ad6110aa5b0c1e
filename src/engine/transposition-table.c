#include "engine/transposition-table.h"

#include <string.h>
#include <sys/mman.h>

#define BUCKET_BYTES (DAMIER_BUCKET_LENGTH * sizeof (DamierSlot))
#define HUGE_PAGE_BYTES ((gsize) 2 << 20)

void
damier_transposition_table_init (DamierTranspositionTable *self, gsize bytes)
{
  self->slots = g_aligned_alloc (1, bytes, MIN (bytes, HUGE_PAGE_BYTES));
  self->n_buckets = bytes / BUCKET_BYTES;
#ifdef MADV_HUGEPAGE
  /* Look-ups land anywhere, so with small pages most would miss the TLB too. */
  madvise (self->slots, bytes, MADV_HUGEPAGE);
#endif
}

void
damier_transposition_table_release (DamierTranspositionTable *self)
{
  g_clear_pointer (&self->slots, g_aligned_free);
}

void
damier_transposition_table_forget (DamierTranspositionTable *self)
{
  memset (self->slots, 0, self->n_buckets * BUCKET_BYTES);
  self->age = 1;
}

void
damier_transposition_table_age (DamierTranspositionTable *self)
{
  self->age = self->age % 63 + 1;
}
