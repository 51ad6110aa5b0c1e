#include "store/trash.h"

#include "store/disk.h"

struct _DamierTrash
{
  char *games_folder;
  char *trash_folder;
  GThreadPool *mover; /* of one thread; NULL until it is needed */
  GPtrArray *batches; /* the names deleted together, the latest last; only the mover touches it */
};

typedef struct
{
  GStrv names; /* to delete, or NULL to restore */
  guint n_moved;
} Job;

static void
job_free (Job *job)
{
  g_strfreev (job->names);
  g_free (job);
}

static gboolean
move (const char *name, const char *from, const char *to, GError **error)
{
  g_autofree char *source = g_build_filename (from, name, NULL);
  g_autofree char *target = g_build_filename (to, name, NULL);

  return damier_disk_make_parents (target, error) && damier_disk_rename (source, target, error);
}

static guint
delete_batch (DamierTrash *self, GStrv names, GError **error)
{
  g_autoptr (GStrvBuilder) batch = g_strv_builder_new ();
  guint n = 0;

  for (; names[n] != NULL && move (names[n], self->games_folder, self->trash_folder, error); n++)
    g_strv_builder_add (batch, names[n]);
  if (n > 0)
    g_ptr_array_add (self->batches, g_strv_builder_end (batch));
  return n;
}

/* A game that was opened as it was being deleted has saved itself again, and that file is newer. */
static gboolean
is_back (DamierTrash *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->games_folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static guint
restore_batch (DamierTrash *self, GError **error)
{
  g_auto (GStrv) names = NULL;
  guint n = 0;

  if (self->batches->len == 0)
    return 0;

  names = g_ptr_array_steal_index (self->batches, self->batches->len - 1);
  for (char **name = names; *name != NULL; name++)
    n += is_back (self, *name) ||
         move (*name, self->trash_folder, self->games_folder, *error == NULL ? error : NULL);
  return n;
}

static void
run (gpointer data, gpointer self)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);
  GError *error = NULL;

  job->n_moved =
      job->names != NULL ? delete_batch (self, job->names, &error) : restore_batch (self, &error);
  g_clear_pointer (&job->names, g_strfreev);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
push (DamierTrash *self, GStrv names, GTask *task)
{
  Job *job = g_new0 (Job, 1);

  job->names = names;
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  if (self->mover == NULL)
    self->mover = g_thread_pool_new (run, self, 1, FALSE, NULL);
  g_thread_pool_push (self->mover, g_object_ref (task), NULL);
}

void
damier_trash_delete (DamierTrash *self, const char *const *names, GTask *task)
{
  push (self, g_strdupv ((GStrv) names), task);
}

void
damier_trash_restore (DamierTrash *self, GTask *task)
{
  push (self, NULL, task);
}

guint
damier_trash_count_moved (GTask *task)
{
  return ((const Job *) g_task_get_task_data (task))->n_moved;
}

void
damier_trash_wait (DamierTrash *self)
{
  if (self->mover != NULL)
    g_thread_pool_free (g_steal_pointer (&self->mover), FALSE, TRUE);
}

DamierTrash *
damier_trash_new (const char *games_folder, const char *trash_folder)
{
  DamierTrash *self = g_new0 (DamierTrash, 1);

  self->games_folder = g_strdup (games_folder);
  self->trash_folder = g_strdup (trash_folder);
  self->batches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return self;
}

void
damier_trash_free (DamierTrash *self)
{
  damier_trash_wait (self);
  g_ptr_array_unref (self->batches);
  g_free (self->games_folder);
  g_free (self->trash_folder);
  g_free (self);
}
