#include "config.h"

#include "store/outside.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "store/disk.h"
#include "store/place.h"
#include "store/splice.h"

typedef struct
{
  const char *folder;
  GFile *file;
  DamierWriteMode mode;
  const char *place;
  const char *pdn;
  const DamierVersion *restored; /* in the stead of `pdn` */
} Request;

void
damier_written_free (DamierWritten *self)
{
  g_free (self->place);
  g_clear_pointer (&self->version, damier_version_free);
  g_free (self);
}

/* The writer's last line break is no part of the game. */
static GBytes *
make_whole_file (const char *pdn, char **place)
{
  gsize length = strlen (pdn);

  *place = damier_place_new (0, pdn, length - 1);
  return g_bytes_new (pdn, length);
}

/* An undo must not take with it what was written in the file since. */
static GBytes *
make_restored (const DamierVersion *version, GBytes *old, GError **error)
{
  g_autoptr (GBytes) earlier = damier_version_read (version, error);
  gboolean is_undo = version->successor != NULL && old != NULL;
  g_autofree char *found = is_undo ? damier_disk_fingerprint (old) : NULL;
  GBytes *merged = NULL;

  if (earlier == NULL || !is_undo || g_str_equal (found, version->successor))
    return g_steal_pointer (&earlier);
  if (version->deleted != NULL)
    merged = damier_splice_back (old, earlier, version->deleted);
  if (merged == NULL)
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED,
                         _ ("The file has changed since, so it was left as it is. What it held "
                            "before is in Earlier Versions of Files, in the main menu."));
  return merged;
}

/* `old` is NULL for a missing file. What Damier writes, it must be able to read. */
static GBytes *
make_contents (const Request *request, GBytes *old, char **place, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (request->restored != NULL)
    return make_restored (request->restored, old, error);
  if (request->pdn != NULL && (old == NULL || request->mode == DAMIER_WRITE_FILE))
    contents = make_whole_file (request->pdn, place);
  else
    contents = damier_splice (old, request->mode == DAMIER_WRITE_GAME ? request->place ?: "" : NULL,
                              request->pdn, place, error);
  if (contents == NULL || g_bytes_get_size (contents) <= DAMIER_PDN_MAX_FILE_MB * DAMIER_PDN_MB)
    return g_steal_pointer (&contents);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                       _ ("These games are too many for one file"));
  return NULL;
}

static gboolean
write_locked (const Request *request, const char *path, DamierWritten *written, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) old = damier_disk_read (path, DAMIER_DISK_LIMIT, &cause);
  g_autoptr (GBytes) contents = NULL;
  gboolean is_deletion = request->pdn == NULL && request->restored == NULL;

  if (old == NULL && (is_deletion || !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  contents = make_contents (request, old, &written->place, error);
  if (contents == NULL)
    return FALSE;
  written->is_new = old == NULL;
  if (written->is_new)
    return damier_disk_write (path, contents, error);
  if (g_bytes_equal (old, contents))
    return TRUE;

  written->version = damier_versions_write (request->folder, request->file, old, contents,
                                            request->mode == DAMIER_WRITE_FILE || is_deletion
                                                ? DAMIER_VERSION_BEFORE_REPLACEMENT
                                                : DAMIER_VERSION_BEFORE_EDIT,
                                            error);
  if (written->version != NULL && (is_deletion || request->mode != DAMIER_WRITE_GAME))
    {
      written->version->successor = damier_disk_fingerprint (contents);
      written->version->deleted = is_deletion ? g_strdup (request->place) : NULL;
    }
  return written->version != NULL;
}

static DamierWritten *
carry_out (const Request *request, GError **error)
{
  DamierWritten written = { 0 };
  const char *path = damier_disk_get_path (request->file, error);

  if (path == NULL)
    return NULL;

  int lock = damier_versions_lock (request->folder);
  gboolean is_written = write_locked (request, path, &written, error);
  damier_versions_unlock (lock);
  if (is_written)
    return g_memdup2 (&written, sizeof written);
  g_free (written.place);
  return NULL;
}

DamierWritten *
damier_outside_write (const char *folder,
                      GFile *file,
                      DamierWriteMode mode,
                      const char *place,
                      const char *pdn,
                      GError **error)
{
  return carry_out (&(Request){ folder, file, mode, place, pdn }, error);
}

/* What a thread is to do: delete the game at a place, or restore a version. */
typedef struct
{
  char *folder;
  char *place;
  DamierVersion *version;
} Job;

static void
job_free (Job *job)
{
  g_free (job->folder);
  g_free (job->place);
  g_clear_pointer (&job->version, damier_version_free);
  g_free (job);
}

static void
work_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  Request request = {
    job->folder, file, job->version != NULL ? DAMIER_WRITE_FILE : DAMIER_WRITE_GAME,
    job->place,  NULL, job->version
  };
  GError *error = NULL;
  DamierWritten *written = carry_out (&request, &error);

  if (written != NULL)
    g_task_return_pointer (task, written, (GDestroyNotify) damier_written_free);
  else
    g_task_return_error (task, error);
}

/* Takes what `job` holds. */
static void
start (Job job, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, work_in_thread);
}

void
damier_outside_delete_async (const char *folder,
                             GFile *file,
                             const char *place,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  start ((Job){ g_strdup (folder), g_strdup (place) }, file, callback, user_data);
}

void
damier_outside_restore_async (const char *folder,
                              const DamierVersion *version,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  start ((Job){ g_strdup (folder), NULL, damier_version_copy (version) }, version->file, callback,
         user_data);
}

DamierWritten *
damier_outside_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
