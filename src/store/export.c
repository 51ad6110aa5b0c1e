#include "config.h"

#include "store/export.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/writer.h"
#include "store/disk.h"
#include "store/listed-game.h"

#define MAX_SIZE ((gsize) DAMIER_PDN_MAX_FILE_MB * DAMIER_PDN_MB)

typedef struct
{
  DamierExport export;
  char *folder;
  guint left_out;
} Job;

void
damier_export_clear (DamierExport *self)
{
  g_clear_pointer (&self->games, g_ptr_array_unref);
  g_clear_object (&self->source);
  g_clear_object (&self->collection);
  g_clear_pointer (&self->indexes, g_array_unref);
}

static DamierExport
copy_export (const DamierExport *self)
{
  if (self->games != NULL)
    g_ptr_array_ref (self->games);
  else
    {
      g_object_ref (self->collection);
      g_array_ref (self->indexes);
    }
  if (self->source != NULL)
    g_object_ref (self->source);
  return *self;
}

static void
job_free (Job *job)
{
  damier_export_clear (&job->export);
  g_free (job->folder);
  g_free (job);
}

static DamierPdnRecord *
read_game (const DamierExport *export, guint n)
{
  if (export->games != NULL)
    return damier_listed_game_read_record (export->games->pdata[n]);
  return damier_collection_read_game (export->collection,
                                      g_array_index (export->indexes, guint, n));
}

static gboolean
append_game (GString *text, const DamierExport *export, guint n)
{
  g_autoptr (DamierPdnRecord) record = read_game (export, n);
  g_autofree char *pdn = NULL;

  if (record == NULL || record->game == NULL)
    return FALSE;

  pdn = export->has_moves_alone ? damier_pdn_write_moves (record->game)
                                : damier_pdn_write (record->game);
  if (text->len > 0)
    g_string_append_c (text, '\n');
  g_string_append (text, pdn);
  return TRUE;
}

static char *
render (Job *job, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const DamierExport *export = &job->export;
  guint count = export->games != NULL ? export->games->len : export->indexes->len;

  for (guint i = 0; i < count && text->len <= MAX_SIZE; i++)
    job->left_out += !append_game (text, export, i);

  if (text->len == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("None of these games can be read"));
  else if (text->len > MAX_SIZE)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                         _ ("These games are too many for one file"));
  else
    return g_string_free (g_steal_pointer (&text), FALSE);
  return NULL;
}

static void
export_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autofree char *pdn = NULL;
  DamierWritten *written = NULL;

  if (job->export.source != NULL && damier_disk_is_same_file (job->export.source, file))
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                         _ ("These games come from that very file. Choose another one."));
  else
    pdn = render (job, &error);
  if (pdn != NULL)
    written = damier_outside_write (job->folder, file, job->export.mode, NULL, pdn, &error);

  if (written != NULL)
    g_task_return_pointer (task, written, (GDestroyNotify) damier_written_free);
  else
    g_task_return_error (task, error);
}

void
damier_export_games_async (const char *folder,
                           const DamierExport *export,
                           GFile *file,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->export = copy_export (export);
  job->folder = g_strdup (folder);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, export_in_thread);
}

DamierWritten *
damier_export_games_finish (GAsyncResult *result, guint *left_out, GError **error)
{
  *left_out = ((const Job *) g_task_get_task_data (G_TASK (result)))->left_out;
  return damier_outside_finish (result, error);
}
