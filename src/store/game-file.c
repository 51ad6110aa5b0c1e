#include "config.h"

#include "store/game-file.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/paste.h"
#include "pdn/reader.h"
#include "store/disk.h"
#include "store/place.h"

static DamierGameFile *
damier_game_file_new (GBytes *text, GError **error)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  DamierPdnRecord *first = damier_pdn_reader_next (reader, error);
  DamierGameFile *self;

  if (first == NULL)
    return NULL;

  self = g_new0 (DamierGameFile, 1);
  self->text = g_bytes_ref (text);
  self->first = first;
  self->has_more = damier_pdn_reader_has_next (reader);
  return self;
}

static char *
take_fingerprint (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GBytes) contents = NULL;

  if (path != NULL)
    contents = damier_disk_read (path, DAMIER_PDN_MAX_FILE_MB * DAMIER_PDN_MB, NULL);
  return contents != NULL ? damier_disk_fingerprint (contents) : NULL;
}

DamierGameFile *
damier_game_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  const char *charset = NULL;
  g_autoptr (GBytes) text = damier_pdn_load_with_charset (file, &charset, cancellable, error);
  DamierGameFile *self = text != NULL ? damier_game_file_new (text, error) : NULL;

  if (self != NULL)
    self->charset = charset;
  if (self != NULL && !self->has_more && self->first->game != NULL)
    self->fingerprint = take_fingerprint (file);
  if (self != NULL && self->fingerprint != NULL)
    self->place = damier_place_of_only_game (text);
  return self;
}

static void
hand_over (GTask *task, DamierGameFile *self, GError *error)
{
  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) damier_game_file_free);
  else
    g_task_return_error (task, error);
}

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  DamierGameFile *self = damier_game_file_read (file, cancellable, &error);

  hand_over (task, self, error);
}

void
damier_game_file_read_async (GFile *file,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, read_in_thread);
}

typedef struct
{
  char *text;
  const DamierRules *preferred;
} Paste;

static void
free_paste (gpointer data)
{
  Paste *paste = data;

  g_free (paste->text);
  g_free (paste);
}

static void
read_paste_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Paste *paste = data;
  GError *error = NULL;
  g_autoptr (GBytes) text = damier_pdn_from_paste (paste->text, paste->preferred, &error);
  DamierGameFile *self = text != NULL ? damier_game_file_new (text, &error) : NULL;

  hand_over (task, self, error);
}

void
damier_game_file_read_paste_async (const char *text,
                                   const DamierRules *preferred,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Paste paste = { g_strdup (text), preferred };

  g_task_set_task_data (task, g_memdup2 (&paste, sizeof paste), free_paste);
  g_task_run_in_thread (task, read_paste_in_thread);
}

DamierGameFile *
damier_game_file_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
damier_game_file_check_rewritable (const DamierGameFile *self, GError **error)
{
  const DamierPdnProblem *fault = damier_pdn_record_get_fault (self->first);
  g_autofree char *place = fault != NULL ? damier_pdn_problem_describe (fault) : NULL;

  if (self->first->is_newer)
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_NEWER,
                         _ ("It comes from a newer version of Damier"));
  else if (fault != NULL)
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_DAMAGED, place);
  else if (self->has_more)
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED,
                         _ ("It holds several games"));
  else
    return TRUE;
  return FALSE;
}

void
damier_game_file_free (DamierGameFile *self)
{
  g_bytes_unref (self->text);
  damier_pdn_record_free (self->first);
  g_free (self->fingerprint);
  g_free (self->place);
  g_free (self);
}
