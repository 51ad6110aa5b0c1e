#include "app/widgets/reset.h"

#include "app/widgets/toasts.h"

typedef struct
{
  DamierProgress *progress;
  char *snapshot;
} Reset;

static void
restore (Reset *reset)
{
  damier_progress_restore (reset->progress, reset->snapshot);
}

static void
reset_free (gpointer data, GClosure *closure)
{
  Reset *reset = data;

  g_object_unref (reset->progress);
  g_free (reset->snapshot);
  g_free (reset);
}

void
damier_offer_to_restore (gpointer widget,
                         const char *text,
                         DamierProgress *progress,
                         char *snapshot)
{
  Reset *reset = g_new (Reset, 1);

  reset->progress = g_object_ref (progress);
  reset->snapshot = snapshot;
  damier_offer_undo (widget, text, g_cclosure_new_swap (G_CALLBACK (restore), reset, reset_free));
}
