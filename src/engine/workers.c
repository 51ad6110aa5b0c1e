#include "engine/workers.h"

#include <string.h>

struct _DamierWorkers
{
  GCancellable *cancellable;
  GPtrArray *threads;
};

static gpointer
work (gpointer search)
{
  damier_answer_free (damier_search_run (search));
  g_aligned_free (search);
  return NULL;
}

/* The frames below the root's are written before they are read, so they are not copied. */
static DamierSearch *
copy_search (const DamierSearch *lead, GCancellable *cancellable)
{
  DamierSearch *search = g_aligned_alloc (1, sizeof (DamierSearch), G_ALIGNOF (DamierSearch));

  memcpy (search, lead, offsetof (DamierSearch, frames) + 2 * sizeof (DamierFrame));
  search->question.nodes = 0;
  search->question.milliseconds = 0;
  search->question.progress = NULL;
  search->question.cancellable = cancellable;
  return search;
}

DamierWorkers *
damier_workers_start (DamierSearch *lead)
{
  guint n_threads = MIN (lead->question.threads, DAMIER_MAX_THREADS);
  DamierWorkers *self;

  if (n_threads <= 1 || lead->question.level > 0)
    return NULL;

  self = g_new (DamierWorkers, 1);
  *self = (DamierWorkers){ g_cancellable_new (), g_ptr_array_new () };
  for (guint i = 1; i < n_threads; i++)
    {
      DamierSearch *search = copy_search (lead, self->cancellable);
      GThread *thread;

      search->worker = i;
      thread = g_thread_try_new ("search", work, search, NULL);
      if (thread != NULL)
        g_ptr_array_add (self->threads, thread);
      else
        g_aligned_free (search);
    }
  return self;
}

void
damier_workers_stop (DamierWorkers *self)
{
  if (self == NULL)
    return;

  g_cancellable_cancel (self->cancellable);
  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);
  g_ptr_array_unref (self->threads);
  g_object_unref (self->cancellable);
  g_free (self);
}
