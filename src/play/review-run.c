#include "play/review-run.h"

#include "learn/review/reviewer.h"

struct _DamierReviewRun
{
  GObject parent_instance;

  DamierGame *game;
  DamierTables *tables;

  /* While it runs: */
  DamierReviewer *reviewer;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (DamierReviewRun, damier_review_run, G_TYPE_OBJECT)

static guint changed_signal;
static guint ready_signal;

gboolean
damier_review_run_is_running (DamierReviewRun *self)
{
  return self->reviewer != NULL;
}

double
damier_review_run_get_progress (DamierReviewRun *self)
{
  return self->reviewer != NULL ? damier_reviewer_get_progress (self->reviewer) : 0;
}

static void
stop (DamierReviewRun *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->reviewer);
}

void
damier_review_run_cancel (DamierReviewRun *self)
{
  stop (self);
  g_signal_emit (self, changed_signal, 0);
}

/* A run that was cancelled may outlive this object, and must not touch it. */
static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  DamierReviewer *reviewer = DAMIER_REVIEWER (source);
  DamierReviewRun *self = data;

  if (!damier_reviewer_run_finish (reviewer, result, NULL))
    return;
  stop (self);
  damier_reviewer_annotate (reviewer, self->game);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, ready_signal, 0);
}

void
damier_review_run_start (DamierReviewRun *self)
{
  if (self->reviewer != NULL)
    return;

  self->reviewer = damier_reviewer_new (self->game, self->tables, DAMIER_REVIEW_NODES);
  self->cancellable = g_cancellable_new ();
  damier_reviewer_run_async (self->reviewer, self->cancellable, on_reviewed, self);
  g_signal_emit (self, changed_signal, 0);
}

DamierReviewRun *
damier_review_run_new (DamierGame *game, DamierTables *tables)
{
  DamierReviewRun *self = g_object_new (DAMIER_TYPE_REVIEW_RUN, NULL);

  self->game = g_object_ref (game);
  self->tables = g_object_ref (tables);
  return self;
}

static void
damier_review_run_finalize (GObject *object)
{
  DamierReviewRun *self = DAMIER_REVIEW_RUN (object);

  stop (self);
  g_object_unref (self->game);
  g_object_unref (self->tables);

  G_OBJECT_CLASS (damier_review_run_parent_class)->finalize (object);
}

static void
damier_review_run_class_init (DamierReviewRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_review_run_finalize;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_REVIEW_RUN, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  ready_signal = g_signal_new ("ready", DAMIER_TYPE_REVIEW_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
damier_review_run_init (DamierReviewRun *self)
{
}
