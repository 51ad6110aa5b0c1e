#include "store/saver.h"

#include "store/disk.h"
#include "store/spare.h"

#define RETRY_SECONDS 2

typedef struct
{
  GBytes *(*render) (gpointer snapshot);
  gpointer snapshot;
  char *path;
  char *fingerprint; /* of the file: before the write, then after it */
  char *spare;
  gboolean is_spared;
  GError *error;
  gboolean had_vanished;
  GAsyncQueue *done; /* receives the write when it is over, for those who cannot go on without it */
} Write;

struct _DamierSaver
{
  GObject parent_instance;

  gpointer owner;
  const DamierSaverFuncs *funcs;
  char *path;
  char *fingerprint;
  char *spare;
  gboolean is_spared;
  gboolean is_dirty; /* since the last snapshot */
  Write *running;    /* belongs to its task */
  guint start_id;
  guint retry_id;
};

G_DEFINE_FINAL_TYPE (DamierSaver, damier_saver, G_TYPE_OBJECT)

static void
write_free (Write *write)
{
  g_free (write->path);
  g_free (write->spare);
  g_free (write->fingerprint);
  g_clear_error (&write->error);
  g_async_queue_unref (write->done);
  g_free (write);
}

static void
update_spare (Write *write, GBytes *contents)
{
  g_autofree char *name = g_path_get_basename (write->path);

  if (write->error == NULL)
    damier_spare_remove (write->spare, name);
  else if (write->error->domain != DAMIER_DISK_ERROR)
    write->is_spared = damier_spare_write (write->spare, name, contents);
}

static void
write_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Write *write = data;
  g_autoptr (GBytes) contents = write->render (g_steal_pointer (&write->snapshot));
  gboolean missing = FALSE;

  if (damier_disk_check_unchanged (write->path, write->fingerprint, &missing, &write->error) &&
      damier_disk_make_parents (write->path, &write->error) &&
      damier_disk_write (write->path, contents, &write->error))
    {
      write->had_vanished = missing && write->fingerprint != NULL;
      g_free (write->fingerprint);
      write->fingerprint = damier_disk_fingerprint (contents);
    }
  if (write->spare != NULL)
    update_spare (write, contents);
  g_async_queue_push (write->done, write);
  g_task_return_boolean (task, TRUE);
}

static gboolean on_start_due (gpointer data);

static void
schedule (DamierSaver *self)
{
  /* Not at once: one move is several changes. Not at idle priority: an animation would delay it. */
  if (self->is_dirty && self->path != NULL && self->running == NULL && self->start_id == 0)
    self->start_id = g_idle_add_full (G_PRIORITY_DEFAULT, on_start_due, self, NULL);
}

static void
on_retry_due (gpointer data)
{
  DamierSaver *self = data;

  self->retry_id = 0;
  schedule (self);
}

/* Waits for the running write, if any, and takes in what came of it. */
static void
finish (DamierSaver *self)
{
  const Write *write = g_steal_pointer (&self->running);

  if (write == NULL)
    return;

  g_async_queue_pop (write->done);
  if (g_strcmp0 (write->path, self->path) != 0)
    {
      damier_saver_request (self);
      return;
    }

  g_free (self->fingerprint);
  self->fingerprint = g_strdup (write->fingerprint);
  self->is_spared = write->is_spared;
  self->is_dirty |= write->error != NULL;
  if (write->error == NULL)
    schedule (self);
  else if (!g_error_matches (write->error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED))
    self->retry_id = g_timeout_add_once (RETRY_SECONDS * 1000, on_retry_due, self);
  self->funcs->report (self->owner, write->error, write->had_vanished);
}

static void
on_written (GObject *owner, GAsyncResult *result, gpointer data)
{
  DamierSaver *self = data;

  if (self->running == g_task_get_task_data (G_TASK (result)))
    finish (self);
}

static void
start (DamierSaver *self)
{
  g_autoptr (GTask) task = g_task_new (self->owner, NULL, on_written, self);
  Write *write = g_new0 (Write, 1);

  g_clear_handle_id (&self->start_id, g_source_remove);
  g_clear_handle_id (&self->retry_id, g_source_remove);

  write->render = self->funcs->render;
  write->snapshot = self->funcs->take_snapshot (self->owner);
  write->path = g_strdup (self->path);
  write->fingerprint = g_strdup (self->fingerprint);
  write->spare = g_strdup (self->spare);
  write->done = g_async_queue_new ();
  self->running = write;
  self->is_dirty = FALSE;
  g_task_set_task_data (task, write, (GDestroyNotify) write_free);
  g_task_run_in_thread (task, write_in_thread);
}

static gboolean
on_start_due (gpointer data)
{
  DamierSaver *self = data;

  self->start_id = 0;
  if (self->path != NULL)
    start (self);
  return G_SOURCE_REMOVE;
}

static void
damier_saver_finalize (GObject *object)
{
  DamierSaver *self = DAMIER_SAVER (object);

  g_clear_handle_id (&self->start_id, g_source_remove);
  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_free (self->path);
  g_free (self->fingerprint);
  g_free (self->spare);

  G_OBJECT_CLASS (damier_saver_parent_class)->finalize (object);
}

static void
damier_saver_class_init (DamierSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_saver_finalize;
}

static void
damier_saver_init (DamierSaver *self)
{
}

DamierSaver *
damier_saver_new (gpointer owner, const DamierSaverFuncs *funcs)
{
  DamierSaver *self = g_object_new (DAMIER_TYPE_SAVER, NULL);

  self->owner = owner;
  self->funcs = funcs;
  return self;
}

void
damier_saver_set_target (DamierSaver *self, const char *path, const char *fingerprint)
{
  g_free (self->path);
  self->path = g_strdup (path);
  g_free (self->fingerprint);
  self->fingerprint = g_strdup (fingerprint);
  schedule (self);
}

void
damier_saver_set_spare (DamierSaver *self, const char *folder)
{
  g_free (self->spare);
  self->spare = g_strdup (folder);
}

gboolean
damier_saver_is_spared (DamierSaver *self)
{
  return self->is_spared;
}

const char *
damier_saver_get_fingerprint (DamierSaver *self)
{
  return self->fingerprint;
}

void
damier_saver_request (DamierSaver *self)
{
  self->is_dirty = TRUE;
  schedule (self);
}

gboolean
damier_saver_is_settled (DamierSaver *self)
{
  return !self->is_dirty && self->running == NULL;
}

gboolean
damier_saver_flush (DamierSaver *self)
{
  finish (self);

  /* An owner that is told of a conflict answers with another write. */
  for (int attempt = 0; attempt < 2 && self->is_dirty && self->path != NULL; attempt++)
    {
      start (self);
      finish (self);
    }
  return damier_saver_is_settled (self);
}
