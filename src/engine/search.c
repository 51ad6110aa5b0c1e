#include "engine/search.h"

#include <string.h>
#include <time.h>

#define POLL_INTERVAL 1024

gint64
damier_question_read_clock (const DamierQuestion *self)
{
  struct timespec now;

  if (!self->counts_cpu_time || clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now) != 0)
    return g_get_monotonic_time ();
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void
recall_game (DamierSearch *self)
{
  const DamierQuestion *question = &self->question;
  guint count = MIN (MIN (question->n_earlier, question->stall.plies), DAMIER_MAX_STALL);

  memset (self->keys, 0, sizeof self->keys);
  self->keys[DAMIER_MAX_STALL] = self->searcher->hash (&question->position);
  for (guint back = 1; back <= count; back++)
    self->keys[DAMIER_MAX_STALL - back] =
        self->searcher->hash (&question->earlier[question->n_earlier - back]);
}

void
damier_search_begin (DamierSearch *self)
{
  const DamierQuestion *question = &self->question;
  DamierFrame *root = &self->frames[0];

  self->nodes = 0;
  self->next_poll = 0;
  self->tally->nodes = 0;
  self->tally->depth = 0;
  self->may_stop = FALSE;
  self->is_stopped = FALSE;

  root->position = question->position;
  root->stall = question->stall;
  root->ply = 0;
  root[1].killer = 0;
  if (memcmp (&root->stall, &(DamierStall){ 0 }, sizeof root->stall) == 0)
    question->rules->track_stall (&root->stall, NULL, &root->position);
  recall_game (self);
}

guint64
damier_search_count_nodes (const DamierSearch *self)
{
  return self->nodes + self->tally->nodes;
}

void
damier_search_poll (DamierSearch *self)
{
  const DamierQuestion *question = &self->question;
  gboolean is_spent =
      (question->nodes > 0 && damier_search_count_nodes (self) >= question->nodes) ||
      (question->milliseconds > 0 && damier_question_read_clock (question) >= self->deadline);

  if ((is_spent && self->may_stop) || g_cancellable_is_cancelled (question->cancellable))
    self->is_stopped = TRUE;

  if (self->worker > 0)
    {
      self->tally->nodes += self->nodes - self->tallied_nodes;
      self->tallied_nodes = self->nodes;
    }

  self->next_poll = self->nodes + POLL_INTERVAL;
  if (question->nodes > self->nodes)
    self->next_poll = MIN (self->next_poll, question->nodes);
}
