#include "store/scan.h"

#include <string.h>

#include "store/disk.h"
#include "store/listed-game.h"

typedef enum
{
  RANK_UNFINISHED,
  RANK_FINISHED,
  RANK_FAULTY,
} Rank;

static Rank
rank (DamierListedGame *game)
{
  if (damier_listed_game_get_problem (game) != NULL)
    return RANK_FAULTY;
  return damier_listed_game_get_entry (game)->result != DAMIER_RESULT_NONE ? RANK_FINISHED
                                                                           : RANK_UNFINISHED;
}

static int
compare_games (gconstpointer left, gconstpointer right)
{
  DamierListedGame *a = *(DamierListedGame *const *) left;
  DamierListedGame *b = *(DamierListedGame *const *) right;
  int by_date =
      damier_date_compare (damier_listed_game_get_date (b), damier_listed_game_get_date (a));

  if (rank (a) != rank (b))
    return rank (a) < rank (b) ? -1 : 1;
  /* The game to go on with is the one last played, whenever it began. */
  if (rank (a) == RANK_FINISHED && by_date != 0)
    return by_date;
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
visit (GFile *folder,
       GFileInfo *info,
       GHashTable *known,
       const DamierDateHabits *habits,
       GPtrArray *games)
{
  const char *name = g_file_info_get_name (info);
  DamierListedGame *game = g_hash_table_lookup (known, name);
  g_autofree char *path = g_build_filename (g_file_peek_path (folder), name, NULL);

  if (!is_game_name (name))
    damier_disk_remove_if_leftover (path);
  else if (game != NULL && damier_listed_game_is_fresh (game, info))
    g_ptr_array_add (games, g_object_ref (game));
  else
    g_ptr_array_add (games, damier_listed_game_read (folder, info, habits));
}

static GHashTable *
index_by_name (GPtrArray *games)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < games->len; i++)
    g_hash_table_insert (index, (gpointer) damier_listed_game_get_name (games->pdata[i]),
                         games->pdata[i]);
  return index;
}

GPtrArray *
damier_scan_games (GFile *folder, GPtrArray *known, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) index = index_by_name (known);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
      folder, DAMIER_LISTED_GAME_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, &cause);
  DamierDateHabits habits = damier_date_habits_get ();
  GFileInfo *info = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, cancellable, &cause) &&
         info != NULL)
    visit (folder, info, index, &habits, games);

  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  g_ptr_array_sort (games, compare_games);
  return g_steal_pointer (&games);
}
