#include "store/catalog.h"

#include <string.h>

#include "store/disk.h"
#include "store/listed-game.h"

struct _DamierCatalog
{
  GObject parent_instance;

  GFile *folder;
  GListStore *games;
  GCancellable *scanning; /* NULL between scans */
  gboolean wants_another_scan;
  gboolean is_ready;
  char *problem;
};

G_DEFINE_FINAL_TYPE (DamierCatalog, damier_catalog, G_TYPE_OBJECT)

static guint refreshed_signal;

static int
rank (DamierListedGame *game)
{
  if (damier_listed_game_get_problem (game) != NULL)
    return 2;
  return damier_listed_game_get_entry (game)->result != DAMIER_RESULT_NONE;
}

static int
compare_games (gconstpointer left, gconstpointer right)
{
  DamierListedGame *a = *(DamierListedGame *const *) left;
  DamierListedGame *b = *(DamierListedGame *const *) right;

  if (rank (a) != rank (b))
    return rank (a) - rank (b);
  if (damier_listed_game_get_modified (a) != damier_listed_game_get_modified (b))
    return damier_listed_game_get_modified (a) > damier_listed_game_get_modified (b) ? -1 : 1;
  return strcmp (damier_listed_game_get_name (b), damier_listed_game_get_name (a));
}

static gboolean
is_game_name (const char *name)
{
  const char *extension = strrchr (name, '.');

  return name[0] != '.' && extension != NULL && g_ascii_strcasecmp (extension, ".pdn") == 0;
}

static void
visit (GFile *folder, GFileInfo *info, GHashTable *known, GPtrArray *games)
{
  const char *name = g_file_info_get_name (info);
  DamierListedGame *game = g_hash_table_lookup (known, name);
  g_autofree char *path = g_build_filename (g_file_peek_path (folder), name, NULL);

  if (!is_game_name (name))
    damier_disk_remove_if_leftover (path);
  else if (game != NULL && damier_listed_game_is_fresh (game, info))
    g_ptr_array_add (games, g_object_ref (game));
  else
    g_ptr_array_add (games, damier_listed_game_read (folder, info));
}

static void
scan_in_thread (GTask *task, gpointer folder, gpointer known, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
      folder, DAMIER_LISTED_GAME_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, &error);
  GFileInfo *info = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, cancellable, &error) &&
         info != NULL)
    visit (folder, info, known, games);

  g_ptr_array_sort (games, compare_games);
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_task_return_pointer (task, g_steal_pointer (&games), (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

static gboolean
is_at (DamierCatalog *self, guint position, gpointer game)
{
  g_autoptr (DamierListedGame) there = g_list_model_get_item (G_LIST_MODEL (self->games), position);

  return there == game;
}

/* Touches only the part that differs, so that a list keeps its place and its focus. */
static void
replace_games (DamierCatalog *self, GPtrArray *games)
{
  guint old = g_list_model_get_n_items (G_LIST_MODEL (self->games));
  guint shortest = MIN (old, games->len);
  guint head = 0;
  guint tail = 0;

  while (head < shortest && is_at (self, head, games->pdata[head]))
    head++;
  while (head + tail < shortest &&
         is_at (self, old - 1 - tail, games->pdata[games->len - 1 - tail]))
    tail++;
  g_list_store_splice (self->games, head, old - head - tail,
                       games->len > 0 ? games->pdata + head : NULL, games->len - head - tail);
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games = g_task_propagate_pointer (G_TASK (result), &error);
  DamierCatalog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->scanning);
  g_free (self->problem);
  self->problem = error != NULL ? g_strdup (error->message) : NULL;
  self->is_ready = TRUE;
  if (games != NULL)
    replace_games (self, games);
  if (self->wants_another_scan)
    damier_catalog_refresh (self);
  g_signal_emit (self, refreshed_signal, 0);
}

static GHashTable *
index_by_name (GListModel *games)
{
  GHashTable *known = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      DamierListedGame *game = g_list_model_get_item (games, i);

      g_hash_table_replace (known, (gpointer) damier_listed_game_get_name (game), game);
    }
  return known;
}

void
damier_catalog_refresh (DamierCatalog *self)
{
  g_autoptr (GTask) task = NULL;

  self->wants_another_scan = self->scanning != NULL;
  if (self->wants_another_scan)
    return;

  self->scanning = g_cancellable_new ();
  task = g_task_new (self->folder, self->scanning, on_scanned, self);
  g_task_set_task_data (task, index_by_name (G_LIST_MODEL (self->games)),
                        (GDestroyNotify) g_hash_table_unref);
  g_task_run_in_thread (task, scan_in_thread);
}

static void
damier_catalog_finalize (GObject *object)
{
  DamierCatalog *self = DAMIER_CATALOG (object);

  g_cancellable_cancel (self->scanning);
  g_clear_object (&self->scanning);
  g_object_unref (self->games);
  g_object_unref (self->folder);
  g_free (self->problem);

  G_OBJECT_CLASS (damier_catalog_parent_class)->finalize (object);
}

static void
damier_catalog_class_init (DamierCatalogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_catalog_finalize;

  refreshed_signal = g_signal_new ("refreshed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_catalog_init (DamierCatalog *self)
{
  self->games = g_list_store_new (DAMIER_TYPE_LISTED_GAME);
}

DamierCatalog *
damier_catalog_new (GFile *folder)
{
  DamierCatalog *self = g_object_new (DAMIER_TYPE_CATALOG, NULL);

  self->folder = g_object_ref (folder);
  return self;
}

GListModel *
damier_catalog_get_games (DamierCatalog *self)
{
  return G_LIST_MODEL (self->games);
}

gboolean
damier_catalog_is_ready (DamierCatalog *self)
{
  return self->is_ready;
}

const char *
damier_catalog_get_problem (DamierCatalog *self)
{
  return self->problem;
}
