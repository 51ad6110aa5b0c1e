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
  GBytes *restored; /* in the stead of `pdn` */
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

/* `old` is NULL for a missing file. What Damier writes, it must be able to read. */
static GBytes *
make_contents (const Request *request, GBytes *old, char **place, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (request->restored != NULL)
    return g_bytes_ref (request->restored);
  if (old == NULL || request->mode == DAMIER_WRITE_FILE)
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
  if (old == NULL)
    return damier_disk_write (path, contents, error);
  if (g_bytes_equal (old, contents))
    return TRUE;

  written->version = damier_versions_write (request->folder, request->file, old, contents,
                                            request->mode == DAMIER_WRITE_FILE || is_deletion
                                                ? DAMIER_VERSION_BEFORE_REPLACEMENT
                                                : DAMIER_VERSION_BEFORE_EDIT,
                                            error);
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

static void
hand_over (GTask *task, DamierWritten *written, GError *error)
{
  if (written != NULL)
    g_task_return_pointer (task, written, (GDestroyNotify) damier_written_free);
  else
    g_task_return_error (task, error);
}

static void
delete_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GStrv words = data;
  GError *error = NULL;
  DamierWritten *written =
      damier_outside_write (words[0], file, DAMIER_WRITE_GAME, words[1], NULL, &error);

  hand_over (task, written, error);
}

static void
restore_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GStrv words = data;
  GError *error = NULL;
  g_autoptr (GBytes) contents = damier_version_read (&(DamierVersion){ words[1], file }, &error);
  Request request = { words[0], file, DAMIER_WRITE_FILE, .restored = contents };
  DamierWritten *written = contents != NULL ? carry_out (&request, &error) : NULL;

  hand_over (task, written, error);
}

/* The thread is given the two strings. */
static void
start (GTask *task, GTaskThreadFunc function, const char *folder, const char *subject)
{
  g_task_set_task_data (task, g_strdupv ((char *[]){ (char *) folder, (char *) subject, NULL }),
                        (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, function);
}

void
damier_outside_delete_async (const char *folder,
                             GFile *file,
                             const char *place,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  start (task, delete_in_thread, folder, place);
}

void
damier_outside_restore_async (const char *folder,
                              const DamierVersion *version,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (version->file, NULL, callback, user_data);

  start (task, restore_in_thread, folder, version->folder);
}

DamierWritten *
damier_outside_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
