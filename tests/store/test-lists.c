#include "support.h"

#include "store/catalog.h"
#include "store/export.h"
#include "store/game-file.h"
#include "store/listed-game.h"
#include "store/matches.h"
#include "store/search.h"

#define FINISHED "[Event \"Finished\"]\n[Black \"Zoé\"]\n1. 11-15 22-18 1-0\n"
#define UNFINISHED "[Event \"Unfinished\"]\n1. 9-13 *\n"
#define DAMAGED "[Event \"Damaged\"]\n1. 9-13 9-13 *\n"

static void
assert_events (gpointer games, const char *expected)
{
  g_autoptr (GString) events = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (DamierListedGame) game = g_list_model_get_item (games, i);
      const char *event = damier_listed_game_get_entry (game)->event;

      g_string_append_printf (events, "%s%s ", event != NULL ? event : "?",
                              damier_listed_game_get_problem (game) != NULL ? "!" : "");
    }
  g_assert_cmpstr (g_strchomp (events->str), ==, expected);
}

static GListModel *
refresh (DamierCatalog *catalog)
{
  damier_catalog_refresh (catalog);
  wait_for_signal (catalog, "refreshed");
  return G_LIST_MODEL (catalog);
}

static DamierCatalog *
new_catalog (Fixture *fixture)
{
  write_file (fixture, "games/empty.pdn", "");
  write_file (fixture, "games/a.pdn", UNFINISHED);
  write_file (fixture, "games/b.PDN", FINISHED);
  write_file (fixture, "games/notes.txt", UNFINISHED);
  return damier_catalog_new (damier_library_get_games_folder (fixture->library));
}

static void
test_unfinished_games_come_first (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierCatalog) catalog = new_catalog (fixture);

  assert_events (refresh (catalog), "Unfinished Finished ?!");
}

static void
test_only_changed_files_are_read_again (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierCatalog) catalog = new_catalog (fixture);
  g_autoptr (DamierListedGame) before = g_list_model_get_item (refresh (catalog), 1);
  g_autoptr (DamierListedGame) after = NULL;

  damier_library_rename (fixture->library, "a.pdn", "Renamed", NULL);
  wait_for_signal (fixture->library, "changed");
  assert_events (refresh (catalog), "Renamed Finished ?!");
  after = g_list_model_get_item (G_LIST_MODEL (catalog), 1);
  g_assert_true (before == after);
}

static void
test_saved_games_are_searched (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierCatalog) catalog = new_catalog (fixture);

  damier_catalog_refresh (catalog);
  damier_catalog_search (catalog, &(DamierCollectionQuery){ .words = "unfinished" });
  damier_catalog_search (catalog, &(DamierCollectionQuery){ .words = "ZOE" });
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (catalog)) == 1);
  assert_events (catalog, "Finished");
  g_assert_cmpuint (damier_catalog_count_saved (catalog), ==, 3);

  write_file (fixture, "games/c.pdn", FINISHED);
  assert_events (refresh (catalog), "Finished Finished");
  damier_catalog_search (catalog, NULL);
  wait_for_signal (catalog, "refreshed");
  assert_events (catalog, "Unfinished Finished Finished ?!");
}

static DamierCatalog *
new_dated_catalog (Fixture *fixture)
{
  write_file (fixture, "games/a.pdn", "[Event \"A\"][Black \"Ann\"][Date \"25/12/1987\"] 9-13 1-0");
  write_file (fixture, "games/b.pdn",
              "[Event \"B\"][White \"Anna\"][Date \"Jan 2, 1988\"] 9-13 1-0");
  write_file (fixture, "games/c.pdn", "[Event \"C\"][White \"Ann\"][Date \"1946\"] 9-13 1-0");
  write_file (fixture, "games/d.pdn", "[Event \"D\"][Date \"1900\"] 9-13 *");
  write_file (fixture, "games/e.pdn", "[Event \"E\"] 9-13 1-0");
  return damier_catalog_new (damier_library_get_games_folder (fixture->library));
}

static void
test_finished_games_go_by_date (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierCatalog) catalog = new_dated_catalog (fixture);

  assert_events (refresh (catalog), "D B A C E");
}

static void
assert_found (DamierCatalog *catalog, DamierProgress *session, const char *expected)
{
  g_autoptr (DamierSearch) search = damier_search_read (session, "Search", NULL);

  damier_catalog_search (catalog, &search->query);
  wait_for_signal (catalog, "refreshed");
  assert_events (catalog, expected);
}

static void
test_the_session_narrows_to_a_player (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierCatalog) catalog = new_dated_catalog (fixture);
  g_autoptr (DamierProgress) session = damier_progress_new (NULL);

  refresh (catalog);
  damier_search_set_by_player (session, "Search", TRUE);
  assert_found (catalog, session, "D B A C E");
  damier_progress_set_string (session, "Search", DAMIER_SEARCH_PLAYER, "an");
  assert_found (catalog, session, "B A C");
  damier_progress_set_string (session, "Search", DAMIER_SEARCH_PLAYER, "ann");
  assert_found (catalog, session, "A C");
  damier_progress_set_int (session, "Search", DAMIER_SEARCH_SIDE, DAMIER_WHITE);
  damier_progress_set_string (session, "Search", DAMIER_SEARCH_WORDS, "nothing");
  damier_search_turn_to_position (session, "Search");
  assert_found (catalog, session, "C");
  damier_search_set_by_player (session, "Search", FALSE);
  assert_found (catalog, session, "D B A C E");
}

static void
test_export_leaves_out_the_unreadable (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierCatalog) catalog = new_catalog (fixture);
  GListModel *listed = refresh (catalog);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "out.pdn", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (DamierGameFile) contents = NULL;
  guint left_out;

  for (guint i = 0; i < g_list_model_get_n_items (listed); i++)
    g_ptr_array_add (games, g_list_model_get_item (listed, i));
  damier_export_games_async (fixture->folder, &(DamierExport){ games, .mode = DAMIER_WRITE_FILE },
                             file, keep_result, (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  damier_written_free (damier_export_games_finish (result, &left_out, NULL));
  g_assert_cmpuint (left_out, ==, 1);

  contents = damier_game_file_read (file, NULL, NULL);
  g_assert_cmpstr (damier_game_get_tag (contents->first->game, "Event"), ==, "Unfinished");
  g_assert_true (contents->has_more);
}

static DamierOpenCollection *
open_archive (Fixture *fixture)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "many.pdn", NULL);
  g_autoptr (DamierGameFile) contents = NULL;
  DamierOpenCollection *open_collection = damier_library_get_open_collection (fixture->library);

  write_file (fixture, "many.pdn", FINISHED DAMAGED UNFINISHED);
  contents = damier_game_file_read (file, NULL, NULL);
  damier_open_collection_load (open_collection, file, contents->text);
  return open_collection;
}

static void
test_the_latest_search_wins (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection = open_archive (fixture);
  g_autoptr (DamierMatches) matches =
      damier_matches_new (damier_open_collection_get_collection (open_collection));

  damier_matches_search (matches, &(DamierCollectionQuery){ 0 });
  WAIT_UNTIL (!damier_open_collection_is_loading (open_collection) &&
              !damier_matches_is_searching (matches));
  assert_events (matches, "Finished Damaged! Unfinished");

  damier_matches_search (matches, &(DamierCollectionQuery){ .words = "damaged" });
  damier_matches_search (matches, &(DamierCollectionQuery){ .words = "ZOE" });
  WAIT_UNTIL (!damier_matches_is_searching (matches));
  assert_events (matches, "Finished");
}

static void
test_a_collection_is_open_at_the_next_launch (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection;

  open_archive (fixture);
  relaunch (fixture);
  open_collection = damier_library_get_open_collection (fixture->library);
  g_assert_true (damier_open_collection_is_shown (open_collection));
  WAIT_UNTIL (!damier_open_collection_is_loading (open_collection));
  g_assert_cmpuint (
      damier_collection_get_n_games (damier_open_collection_get_collection (open_collection)), ==,
      3);

  damier_open_collection_close (open_collection);
  relaunch (fixture);
  g_assert_null (
      damier_open_collection_get_title (damier_library_get_open_collection (fixture->library)));
}

static void
test_loading_can_be_stopped (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection = open_archive (fixture);

  g_assert_true (damier_open_collection_is_loading (open_collection));
  damier_open_collection_stop (open_collection);
  g_assert_false (damier_open_collection_is_loading (open_collection));
  assert_mentions (damier_open_collection_get_problem (open_collection), "stopped");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/lists/unfinished-games-come-first", test_unfinished_games_come_first);
  add_test ("/lists/only-changed-files-are-read-again", test_only_changed_files_are_read_again);
  add_test ("/lists/saved-games-are-searched", test_saved_games_are_searched);
  add_test ("/lists/finished-games-go-by-date", test_finished_games_go_by_date);
  add_test ("/lists/the-session-narrows-to-a-player", test_the_session_narrows_to_a_player);
  add_test ("/lists/export-leaves-out-the-unreadable", test_export_leaves_out_the_unreadable);
  add_test ("/lists/the-latest-search-wins", test_the_latest_search_wins);
  add_test ("/lists/a-collection-is-open-at-the-next-launch",
            test_a_collection_is_open_at_the_next_launch);
  add_test ("/lists/loading-can-be-stopped", test_loading_can_be_stopped);
  return g_test_run ();
}
