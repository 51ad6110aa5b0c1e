/* A lock that is held for long, and for which a thread can stop waiting. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  GMutex mutex;
  GCond left;
  gboolean is_taken;
} DamierTurnstile;

static inline void
damier_turnstile_init (DamierTurnstile *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->left);
  self->is_taken = FALSE;
}

static inline void
damier_turnstile_clear (DamierTurnstile *self)
{
  g_cond_clear (&self->left);
  g_mutex_clear (&self->mutex);
}

/* FALSE when cancelled while another thread has it. */
static inline gboolean
damier_turnstile_enter (DamierTurnstile *self, GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (self->is_taken)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_cond_wait_until (&self->left, &self->mutex,
                         g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND);
    }
  self->is_taken = TRUE;
  return TRUE;
}

static inline void
damier_turnstile_leave (DamierTurnstile *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->is_taken = FALSE;
  g_cond_broadcast (&self->left);
}
