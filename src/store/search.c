#include "store/search.h"

DamierSearch *
damier_search_new (const DamierCollectionQuery *query)
{
  DamierSearch *self = g_atomic_rc_box_new0 (DamierSearch);

  self->query = *query;
  self->words = g_strdup (query->words);
  self->query.words = self->words;
  if (query->position != NULL)
    {
      self->position = *query->position;
      self->query.position = &self->position;
    }
  return self;
}

DamierSearch *
damier_search_ref (DamierSearch *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_free (((DamierSearch *) self)->words);
}

void
damier_search_unref (DamierSearch *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
