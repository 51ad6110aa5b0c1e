#include "engine/result-folder.h"
#include "engine/turnstile.h"

/* Progress is told to the main thread in steps of this share. */
#define NOTICED_SHARE 0.002

/* Work for the background thread. */
typedef struct
{
  guint pieces;
  GCancellable *cancellable; /* NULL: they are to be removed */
} Job;

struct _DamierResultTables
{
  GObject parent_instance;

  const DamierResultEndgames *kind;
  DamierResultFolder *folder;
  guint limit; /* atomic */
  GCancellable *closed;

  DamierTurnstile pursuer;
  GQueue solutions; /* behind that turnstile */

  GMutex mutex; /* for all that follows */
  GThreadPool *worker;
  gboolean has_begun_unasked;
  GCancellable *request; /* of the job that makes the largest tables, or NULL */
  guint n_removals;      /* still to be done */
  gboolean is_paused;
  double share;
  char *failure;
  gboolean is_notice_due;
};

G_DEFINE_FINAL_TYPE (DamierResultTables, damier_result_tables, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
emit_changed (gpointer weak)
{
  g_autoptr (DamierResultTables) self = g_weak_ref_get (weak);

  if (self == NULL)
    return G_SOURCE_REMOVE;
  g_mutex_lock (&self->mutex);
  self->is_notice_due = FALSE;
  g_mutex_unlock (&self->mutex);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
free_weak (gpointer weak)
{
  g_weak_ref_clear (weak);
  g_free (weak);
}

/* The mutex must be held. */
static void
notify (DamierResultTables *self)
{
  GWeakRef *weak;

  if (self->is_notice_due)
    return;
  self->is_notice_due = TRUE;
  weak = g_new (GWeakRef, 1);
  g_weak_ref_init (weak, self);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, emit_changed, weak, free_weak);
}

static void
note_progress (guint pieces, double share, gpointer data)
{
  DamierResultTables *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (pieces == self->kind->offer.pieces && share > self->share + NOTICED_SHARE)
    {
      self->share = share;
      notify (self);
    }
}

static void
end_job (DamierResultTables *self, const Job *job, const GError *error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (job->cancellable == NULL)
    self->n_removals--;
  else if (job->cancellable == self->request)
    {
      g_clear_object (&self->request);
      self->failure = error != NULL ? g_strdup (error->message) : NULL;
    }
  else if (error != NULL)
    g_message ("%s", error->message);
  self->share = 0;
  notify (self);
}

/* The thread holds no reference: closing stops it and waits for it. */
static void
run_job (gpointer data, gpointer tables)
{
  g_autofree Job *job = data;
  DamierResultTables *self = tables;
  g_autoptr (GError) error = NULL;
  DamierSolving solving = {
    .cancellable = job->cancellable,
    .pieces = job->pieces,
    .progress = note_progress,
    .progress_data = self,
  };

  damier_solving_lower_priority ();
  if (job->cancellable == NULL)
    damier_result_folder_remove (self->folder, job->pieces);
  else if (!g_cancellable_is_cancelled (job->cancellable))
    damier_result_folder_make (self->folder, &solving, &error);
  end_job (self, job, error);
  g_clear_object (&job->cancellable);
}

/* The mutex must be held. The pool keeps its one thread to itself, as that has a low priority. */
static gboolean
add_job (DamierResultTables *self, guint pieces, GCancellable *cancellable)
{
  Job job = { pieces };

  if (g_cancellable_is_cancelled (self->closed))
    return FALSE;
  if (self->worker == NULL)
    self->worker = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  g_set_object (&job.cancellable, cancellable);
  g_thread_pool_push (self->worker, g_memdup2 (&job, sizeof job), NULL);
  return TRUE;
}

/* The mutex must be held. */
static void
begin_request (DamierResultTables *self)
{
  g_autoptr (GCancellable) request = g_cancellable_new ();

  if (self->request != NULL || !add_job (self, self->kind->offer.pieces, request))
    return;
  self->request = g_steal_pointer (&request);
  self->is_paused = FALSE;
  g_clear_pointer (&self->failure, g_free);
  notify (self);
}

/* Likewise. */
static void
end_request (DamierResultTables *self)
{
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_pointer (&self->failure, g_free);
  notify (self);
}

static void
repair (guint pieces, gpointer data)
{
  DamierResultTables *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (pieces < self->kind->offer.pieces || self->n_removals > 0)
    add_job (self, MIN (pieces, self->kind->unasked_pieces), self->closed);
  else if (self->failure == NULL)
    begin_request (self);
}

static void
raise_limit (DamierResultTables *self, guint pieces)
{
  g_atomic_int_set (&self->limit, MAX (pieces, (guint) g_atomic_int_get (&self->limit)));
}

static gboolean
may_make_unasked (DamierResultTables *self)
{
  return self->kind->unasked_pieces <= (guint) g_atomic_int_get (&self->limit);
}

static gboolean
is_ready (DamierResultTables *self, guint pieces)
{
  return pieces <= damier_result_folder_count_ready (self->folder);
}

gboolean
damier_result_tables_were_made (DamierResultTables *self, guint pieces)
{
  return damier_result_folder_get_stock (self->folder, pieces).share == 1;
}

void
damier_result_tables_load (DamierResultTables *self)
{
  guint pieces = MIN (self->kind->offer.pieces, (guint) g_atomic_int_get (&self->limit));

  for (; pieces >= self->kind->unasked_pieces && !is_ready (self, pieces); pieces--)
    if (damier_result_tables_were_made (self, pieces))
      {
        if (!damier_result_folder_open (self->folder, pieces))
          repair (pieces, self);
        return;
      }
}

void
damier_result_tables_prepare (DamierResultTables *self, guint pieces)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (pieces <= self->kind->near_pieces && may_make_unasked (self) && !self->has_begun_unasked)
    self->has_begun_unasked = add_job (self, self->kind->unasked_pieces, self->closed);
}

gboolean
damier_result_tables_wait_for (DamierResultTables *self, guint pieces, GCancellable *cancellable)
{
  DamierSolving solving = { .cancellable = cancellable, .pieces = self->kind->unasked_pieces };

  damier_result_tables_load (self);
  return is_ready (self, pieces) || (pieces <= solving.pieces && may_make_unasked (self) &&
                                     damier_result_folder_make (self->folder, &solving, NULL));
}

gboolean
damier_result_tables_make (DamierResultTables *self, const DamierSolving *solving, GError **error)
{
  raise_limit (self, solving->pieces);
  return damier_result_folder_make (self->folder, solving, error);
}

gboolean
damier_result_tables_probe (DamierResultTables *self,
                            const DamierPosition *position,
                            DamierValue *value)
{
  return is_ready (self, damier_squares_count (damier_position_occupied (position))) &&
         self->kind->probe (damier_result_folder_get_store (self->folder), position, value);
}

gboolean
damier_result_tables_pursue (DamierResultTables *self, DamierPursuit pursuit, guint *cost)
{
  gboolean is_found;

  *cost = 0;
  if (is_ready (self, damier_squares_count (damier_position_occupied (&pursuit.position))))
    pursuit.store = damier_result_folder_get_store (self->folder);
  if (!pursuit.wants_cost && self->kind->has_time (&pursuit))
    return TRUE;

  if (!damier_turnstile_enter (&self->pursuer, pursuit.past->cancellable))
    return FALSE;
  is_found = self->kind->pursue (&pursuit, &self->solutions, cost);
  damier_turnstile_leave (&self->pursuer);
  return is_found;
}

const DamierTablesOffer *
damier_result_tables_get_offer (DamierResultTables *self)
{
  return &self->kind->offer;
}

DamierTablesStatus *
damier_result_tables_dup_status (DamierResultTables *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  DamierTablesStatus *status = g_new0 (DamierTablesStatus, 1);
  DamierResultStock stock = { 0 };

  if (self->n_removals == 0)
    stock = damier_result_folder_get_stock (self->folder, self->kind->offer.pieces);
  status->share = self->request != NULL ? MAX (stock.share, self->share) : stock.share;
  status->bytes = stock.bytes;
  status->failure = g_strdup (self->failure);

  if (self->request != NULL)
    status->state = DAMIER_TABLES_MAKING;
  else if (self->failure != NULL)
    status->state = DAMIER_TABLES_FAILED;
  else if (stock.share > 0 || self->is_paused)
    status->state = stock.share == 1 ? DAMIER_TABLES_READY : DAMIER_TABLES_PARTIAL;
  return status;
}

void
damier_tables_status_free (DamierTablesStatus *self)
{
  g_free (self->failure);
  g_free (self);
}

void
damier_result_tables_start (DamierResultTables *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  raise_limit (self, self->kind->offer.pieces);
  begin_request (self);
}

void
damier_result_tables_pause (DamierResultTables *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->is_paused |= self->request != NULL;
  end_request (self);
}

void
damier_result_tables_remove (DamierResultTables *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->is_paused = FALSE;
  end_request (self);
  self->n_removals += add_job (self, self->kind->offer.pieces, NULL);
}

void
damier_result_tables_close (DamierResultTables *self)
{
  GThreadPool *worker;

  g_mutex_lock (&self->mutex);
  g_cancellable_cancel (self->closed);
  g_cancellable_cancel (self->request);
  worker = g_steal_pointer (&self->worker);
  g_mutex_unlock (&self->mutex);
  if (worker != NULL)
    g_thread_pool_free (worker, FALSE, TRUE);
}

static void
damier_result_tables_finalize (GObject *object)
{
  DamierResultTables *self = DAMIER_RESULT_TABLES (object);

  damier_result_folder_free (self->folder);
  g_object_unref (self->closed);
  damier_turnstile_clear (&self->pursuer);
  g_queue_clear_full (&self->solutions, g_free);
  g_mutex_clear (&self->mutex);
  g_free (self->failure);

  G_OBJECT_CLASS (damier_result_tables_parent_class)->finalize (object);
}

static void
damier_result_tables_class_init (DamierResultTablesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_result_tables_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_result_tables_init (DamierResultTables *self)
{
  self->closed = g_cancellable_new ();
  damier_turnstile_init (&self->pursuer);
  g_mutex_init (&self->mutex);
}

DamierResultTables *
damier_result_tables_new (const DamierResultEndgames *kind, const char *folder, guint limit)
{
  DamierResultTables *self = g_object_new (DAMIER_TYPE_RESULT_TABLES, NULL);
  g_autofree char *path = g_build_filename (folder, kind->folder_name, NULL);

  self->kind = kind;
  self->folder = damier_result_folder_new (kind, path, repair, self);
  self->limit = limit;
  return self;
}
