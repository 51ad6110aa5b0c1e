#include "config.h"

#include "store/export.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/writer.h"
#include "store/disk.h"
#include "store/game-file.h"
#include "store/listed-game.h"

#define MAX_SIZE ((gsize) DAMIER_PDN_MAX_FILE_MB * DAMIER_PDN_MB)

static gboolean
append_game (GString *text, DamierListedGame *game)
{
  g_autoptr (DamierPdnRecord) record = damier_listed_game_read_record (game);
  g_autofree char *pdn = NULL;

  if (record == NULL || record->game == NULL)
    return FALSE;

  pdn = damier_pdn_write (record->game);
  if (text->len > 0)
    g_string_append_c (text, '\n');
  g_string_append (text, pdn);
  return TRUE;
}

/* Takes `text`. What Damier writes, it must be able to read. */
static GBytes *
check_size (GString *text, GError **error)
{
  if (text->len <= MAX_SIZE)
    return g_string_free_to_bytes (text);

  g_string_free (text, TRUE);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                       _ ("These games are too many for one file"));
  return NULL;
}

static GBytes *
render (GPtrArray *games, gssize *left_out, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < games->len && text->len <= MAX_SIZE; i++)
    *left_out += !append_game (text, games->pdata[i]);
  if (text->len > 0)
    return check_size (g_steal_pointer (&text), error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("None of these games can be read"));
  return NULL;
}

static void
export_in_thread (GTask *task, gpointer file, gpointer games, GCancellable *cancellable)
{
  GError *error = NULL;
  gssize left_out = 0;
  const char *path = damier_disk_get_path (file, &error);
  g_autoptr (GBytes) contents = path != NULL ? render (games, &left_out, &error) : NULL;

  if (contents != NULL && damier_disk_write (path, contents, &error))
    g_task_return_int (task, left_out);
  else
    g_task_return_error (task, error);
}

void
damier_export_games_async (GPtrArray *games,
                           GFile *file,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, g_ptr_array_ref (games), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, export_in_thread);
}

gssize
damier_export_games_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_int (G_TASK (result), error);
}

static GBytes *
render_appended (GFile *file, DamierGame *game, GError **error)
{
  g_autoptr (DamierGameFile) old = damier_game_file_read (file, NULL, error);
  g_autofree char *pdn = damier_pdn_write (game);
  g_autoptr (GString) text = NULL;

  if (old == NULL)
    return NULL;

  text =
      g_string_new_len (g_bytes_get_data (old->text, NULL), (gssize) g_bytes_get_size (old->text));
  g_string_append (text, g_str_has_suffix (text->str, "\n") ? "\n" : "\n\n");
  g_string_append (text, pdn);
  return check_size (g_steal_pointer (&text), error);
}

static void
append_in_thread (GTask *task, gpointer file, gpointer game, GCancellable *cancellable)
{
  GError *error = NULL;
  const char *path = damier_disk_get_path (file, &error);
  g_autoptr (GBytes) contents = path != NULL ? render_appended (file, game, &error) : NULL;

  if (contents != NULL && damier_disk_write (path, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
damier_append_game_async (DamierGame *game,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, damier_game_copy (game), g_object_unref);
  g_task_run_in_thread (task, append_in_thread);
}

gboolean
damier_append_game_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
