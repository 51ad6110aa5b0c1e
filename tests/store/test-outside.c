/* A person's own files: what a save keeps of them, and how what it replaced comes back. */

#include "support.h"

#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "pdn/reader.h"
#include "store/disk.h"
#include "store/document-private.h"
#include "store/export.h"
#include "store/listed-game.h"
#include "store/pager.h"

#define FIRST "[Event \"One\"]\n1. 11-15 *\n\n"
#define SECOND "[Event \"Two\"]\n1. 9-13 *\n\n"
#define FOREIGN "[Event \"Ten\"]\n[GameType \"40\"]\n1. 32-28 *\n"
#define CLUB FIRST SECOND FOREIGN

static GFile *
club_file (Fixture *fixture)
{
  return g_file_new_build_filename (fixture->folder, "club.pdn", NULL);
}

static DamierListedGame *
list_game (Fixture *fixture, guint index)
{
  g_autoptr (GFile) file = club_file (fixture);
  g_autoptr (GBytes) text = damier_pdn_load (file, NULL, NULL);
  g_autoptr (DamierCollection) collection = damier_collection_new (text);

  g_assert_true (damier_collection_index (collection, NULL, NULL));
  return damier_listed_game_new (collection, index);
}

static DamierDocument *
open_game (Fixture *fixture, guint index)
{
  g_autoptr (GFile) file = club_file (fixture);
  g_autoptr (DamierListedGame) listed = list_game (fixture, index);
  g_autoptr (DamierPdnRecord) record = damier_listed_game_read_record (listed);
  g_autofree char *place = damier_listed_game_get_place (listed);
  g_autofree char *other = NULL;
  DamierDocument *document =
      damier_library_borrow_file (fixture->library, record->game, file, place, FALSE, &other);

  g_assert_null (other);
  damier_library_set_current (fixture->library, document);
  return document;
}

/* Returns what the file then holds. */
static char *
save (Fixture *fixture, DamierDocument *document)
{
  g_assert_true (save_to (document, damier_document_get_origin (document), FALSE, NULL));
  return read_file (fixture, "club.pdn");
}

static void
restore (Fixture *fixture, guint index)
{
  g_autoptr (GPtrArray) versions = damier_versions_list (fixture->folder);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_cmpuint (index, <, versions->len);
  damier_outside_restore_async (fixture->folder, versions->pdata[index], keep_result,
                                (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  damier_written_free (damier_outside_finish (result, NULL));
}

static guint
count_in (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_a_game_that_has_moved_is_found (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = NULL;
  g_autofree char *text = NULL;

  write_file (fixture, "club.pdn", CLUB);
  document = open_game (fixture, 1);
  play (document, "22-18");
  relaunch (fixture);
  write_file (fixture, "club.pdn", FIRST FIRST SECOND FOREIGN);
  g_object_unref (document);
  document = damier_library_resume (fixture->library);
  text = save (fixture, document);
  g_assert_true (g_str_has_prefix (text, FIRST FIRST "[Event \"Two\"]"));
  g_assert_true (g_str_has_suffix (text, "1. 9-13 22-18 *\n\n" FOREIGN));
}

static void
test_what_opens_the_next_game_stays (Fixture *fixture, gconstpointer data)
{
  static const char *const nexts[] = { "\n**1.** 9-14 22-18 *\n", "\n\"9-14 22-18\"\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (nexts); i++)
    {
      g_autofree char *club = g_strconcat ("11-15 1-0\n", nexts[i], NULL);

      write_file (fixture, "club.pdn", club);

      g_autoptr (DamierDocument) document = open_game (fixture, 0);
      g_autofree char *text = save (fixture, document);
      g_assert_true (g_str_has_suffix (text, nexts[i]));
    }
}

static void
test_a_game_that_has_changed_is_left (Fixture *fixture, gconstpointer data)
{
  const char *changed = FIRST "[Event \"Two\"]\n1. 9-13 * {Theirs}\n\n" FOREIGN;
  g_autoptr (DamierDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  write_file (fixture, "club.pdn", CLUB);
  document = open_game (fixture, 1);
  write_file (fixture, "club.pdn", changed);
  g_assert_false (save_to (document, damier_document_get_origin (document), FALSE, &error));
  g_assert_error (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED);
  assert_file (fixture, "club.pdn", changed);
}

static void
test_an_origin_with_a_fingerprint_is_saved (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "10-14");
  g_autoptr (GFile) file = club_file (fixture);
  g_autofree char *fingerprint = g_compute_checksum_for_string (G_CHECKSUM_SHA256, FIRST, -1);
  g_autofree char *text = NULL;

  write_file (fixture, "club.pdn", FIRST);
  damier_document_set_origin (document, file, fingerprint, FALSE);
  text = save (fixture, document);
  assert_mentions (text, "10-14");
  g_assert_null (strstr (text, "11-15"));
}

static void
test_percent_lines_stay (Fixture *fixture, gconstpointer data)
{
  static const char *const lines[] = { "Above", "Described", "Amid", "Below", "Next" };
  g_autoptr (DamierDocument) document = NULL;

  write_file (fixture, "club.pdn",
              "% Above\n[Event \"One\"]\n% Described\n1. 11-15\n% Amid\n22-18 *\n% Below\n\n% "
              "Next\n" SECOND);
  document = open_game (fixture, 0);
  for (int round = 0; round < 2; round++)
    {
      g_autofree char *text = save (fixture, document);

      assert_mentions (text, "\n% Described\n");
      for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
        g_assert_cmpuint (count_in (text, lines[i]), ==, 1);
    }
}

static void
test_the_encoding_is_the_files (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = NULL;
  g_autofree char *text = NULL;

  write_file (fixture, "club.pdn", "[Event \"\xc9t\xe9\"]\r\n1. 11-15 *\r\n");
  document = open_game (fixture, 0);
  damier_game_set_tag (damier_document_get_game (document), "Black", "Zoé Я");
  text = save (fixture, document);
  g_assert_true (
      g_str_has_prefix (text, "[Event \"\xc9t\xe9\"]\r\n[Black \"Zo\xe9 &#1071;\"]\r\n"));
}

static void
test_a_file_keeps_what_it_is (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = path_of (fixture, "club.pdn");
  g_autofree char *other = path_of (fixture, "link.pdn");
  g_autoptr (DamierDocument) document = NULL;
  g_autofree char *text = NULL;
  GStatBuf before, after;
  gboolean has_attribute;

  write_file (fixture, "club.pdn", CLUB);
  g_assert_true (getuid () != 0 || chown (path, 1234, 5678) == 0);
  has_attribute = setxattr (path, "user.club", "Laval", 5, 0) == 0;
  g_assert_no_errno (g_stat (path, &before));
  document = open_game (fixture, 0);
  g_free (save (fixture, document));
  g_assert_no_errno (g_stat (path, &after));
  g_assert_true (after.st_uid == before.st_uid && after.st_gid == before.st_gid);
  g_assert_cmpint (getxattr (path, "user.club", NULL, 0), ==, has_attribute ? 5 : -1);

  g_assert_no_errno (link (path, other));
  play (document, "22-18");
  text = save (fixture, document);
  assert_mentions (text, "22-18");
  assert_file (fixture, "link.pdn", text);
}

/* What a kill leaves is made here, since a real one seldom falls in the middle of a write. */
static void
test_a_torn_file_is_mended (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "NEW NEW old.", "old old old." },
    { "old old old.NE", "old old old." },
    { "NEW NEW NEW NEW", "NEW NEW NEW NEW" },
    { "their own text", "their own text" },
  };
  g_autofree char *path = path_of (fixture, "club.pdn");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file (fixture, "replaced/1-edited/club.pdn", "old old old.");
      write_file (fixture, "replaced/1-edited/.origin", path);
      write_file (fixture, "replaced/1-edited/.pending", "NEW NEW NEW NEW");
      write_file (fixture, "club.pdn", cases[i][0]);
      relaunch (fixture);
      assert_file (fixture, "club.pdn", cases[i][1]);
      assert_file (fixture, "replaced/1-edited/.pending", NULL);
    }
}

static void
test_what_was_replaced_outlasts_many_saves (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "10-14");
  g_autoptr (GFile) file = club_file (fixture);
  g_autofree char *last = NULL;

  write_file (fixture, "club.pdn", CLUB);
  g_assert_true (save_to (document, file, TRUE, NULL));
  for (int i = 0; i < 55; i++)
    {
      damier_game_set_tag (damier_document_get_game (document), "Round", i % 2 ? "1" : "2");
      g_free (last);
      last = save (fixture, document);
    }
  relaunch (fixture);
  g_assert_cmpuint (count_files (fixture, "replaced"), ==, 51);
  restore (fixture, 50);
  assert_file (fixture, "club.pdn", CLUB);
  restore (fixture, 0);
  assert_file (fixture, "club.pdn", last);
}

static void
test_a_file_is_not_exported_onto_itself (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = club_file (fixture);
  g_autoptr (GFile) link = g_file_new_build_filename (fixture->folder, "link.pdn", NULL);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  guint left_out;

  write_file (fixture, "club.pdn", CLUB);
  g_assert_true (g_file_make_symbolic_link (link, "club.pdn", NULL, NULL));
  g_ptr_array_add (games, list_game (fixture, 0));
  damier_export_games_async (fixture->folder, &(DamierExport){ games, file, DAMIER_WRITE_FILE },
                             link, keep_result, (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  g_assert_null (damier_export_games_finish (result, &left_out, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  assert_file (fixture, "club.pdn", CLUB);
}

static DamierVersion *
delete_game (Fixture *fixture, guint index)
{
  g_autoptr (GFile) file = club_file (fixture);
  g_autoptr (DamierListedGame) listed = list_game (fixture, index);
  g_autofree char *place = damier_listed_game_get_place (listed);
  g_autoptr (DamierWritten) written =
      damier_outside_write (fixture->folder, file, DAMIER_WRITE_GAME, place, NULL, NULL);

  return g_steal_pointer (&written->version);
}

static gboolean
undo (Fixture *fixture, const DamierVersion *version, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (DamierWritten) written = NULL;

  damier_outside_restore_async (fixture->folder, version, keep_result, (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  written = damier_outside_finish (result, error);
  return written != NULL;
}

#define OTHER "[Event \"Other\"]\n1. 10-14 *\n\n"

static void
test_undoing_a_deletion_keeps_later_changes (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { FIRST FOREIGN, CLUB },
    { FIRST OTHER, FIRST SECOND OTHER },
    { OTHER FOREIGN, OTHER SECOND FOREIGN },
    { OTHER FIRST FOREIGN, OTHER CLUB },
    { OTHER, OTHER "[Event \"Two\"]\n1. 9-13 *\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierVersion) version = NULL;

      write_file (fixture, "club.pdn", CLUB);
      version = delete_game (fixture, 1);
      write_file (fixture, "club.pdn", cases[i][0]);
      g_assert_true (undo (fixture, version, NULL));
      assert_file (fixture, "club.pdn", cases[i][1]);
    }
}

static void
test_an_undo_that_would_lose_a_change_is_refused (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = club_file (fixture);

  for (DamierWriteMode mode = DAMIER_WRITE_END; mode <= DAMIER_WRITE_FILE; mode++)
    {
      g_autoptr (DamierWritten) written = NULL;
      g_autoptr (GError) error = NULL;

      write_file (fixture, "club.pdn", CLUB);
      written = damier_outside_write (fixture->folder, file, mode, NULL, OTHER, NULL);
      write_file (fixture, "club.pdn", SECOND OTHER);
      g_assert_false (undo (fixture, written->version, &error));
      g_assert_error (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED);
      assert_file (fixture, "club.pdn", SECOND OTHER);
    }
}

static DamierOpenCollection *
open_club (Fixture *fixture, const char *games)
{
  DamierOpenCollection *open_collection = damier_library_get_open_collection (fixture->library);
  g_autoptr (GFile) file = club_file (fixture);
  g_autoptr (GBytes) text = g_bytes_new (games, strlen (games));

  write_file (fixture, "club.pdn", games);
  damier_open_collection_load (open_collection, file, text);
  WAIT_UNTIL (!damier_open_collection_is_loading (open_collection));
  return open_collection;
}

static void
test_an_export_takes_games_by_index (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection = open_club (fixture, CLUB);
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "out.pdn", NULL);
  g_autoptr (GArray) indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  DamierExport export = { .collection = damier_open_collection_get_collection (open_collection),
                          .indexes = g_array_append_vals (indexes, ((guint[]){ 1, 2 }), 2) };
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *text = NULL;
  guint left_out;

  damier_export_games_async (fixture->folder, &export, file, keep_result, (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  damier_written_free (damier_export_games_finish (result, &left_out, NULL));
  text = read_file (fixture, "out.pdn");
  g_assert_cmpuint (left_out, ==, 1);
  g_assert_cmpuint (count_in (text, "[Event"), ==, 1);
  assert_mentions (text, "9-13");
}

static guint
count_listed (DamierOpenCollection *open_collection)
{
  DamierCollection *collection = damier_open_collection_get_collection (open_collection);

  return collection != NULL ? damier_collection_get_n_games (collection) : 0;
}

static void
test_the_list_follows_a_file_that_goes_and_returns (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection = open_club (fixture, CLUB);
  g_autofree char *path = path_of (fixture, "club.pdn");

  g_unlink (path);
  WAIT_UNTIL (damier_open_collection_get_problem (open_collection) != NULL);
  g_assert_cmpuint (count_listed (open_collection), ==, 0);

  relaunch (fixture);
  open_collection = damier_library_get_open_collection (fixture->library);
  WAIT_UNTIL (damier_open_collection_get_problem (open_collection) != NULL);
  write_file (fixture, "club.pdn", FIRST SECOND);
  WAIT_UNTIL (count_listed (open_collection) == 2);
  g_assert_null (damier_open_collection_get_problem (open_collection));
}

static void
test_the_list_follows_a_link (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection = damier_library_get_open_collection (fixture->library);
  g_autoptr (GFile) link = club_file (fixture);
  g_autoptr (GBytes) text = g_bytes_new_static (CLUB, strlen (CLUB));

  write_file (fixture, "shared.pdn", CLUB);
  g_assert_true (g_file_make_symbolic_link (link, "shared.pdn", NULL, NULL));
  damier_open_collection_load (open_collection, link, text);
  write_file (fixture, "shared.pdn", FIRST CLUB);
  WAIT_UNTIL (count_listed (open_collection) == 4);
}

static gboolean
says (DamierPager *pager, const char *expected)
{
  g_autofree char *number = damier_pager_describe (pager);

  return g_strcmp0 (number, expected) == 0;
}

static void
assert_turns (DamierPager *pager, gboolean is_forward, guint index, guint expected_skips)
{
  guint skipped;
  g_autoptr (DamierListedGame) game = damier_pager_turn (pager, is_forward, &skipped);

  g_assert_cmpuint (damier_listed_game_get_index (game), ==, index);
  g_assert_cmpuint (skipped, ==, expected_skips);
}

#define ILLEGAL "[Event \"Bad\"]\n1. 11-15 11-15 *\n\n"

static void
test_the_pager_skips_what_cannot_be_read (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierPager) pager =
      damier_pager_new (open_club (fixture, CLUB "\n" ILLEGAL SECOND ILLEGAL));
  g_autoptr (DamierDocument) document = open_game (fixture, 4);
  g_autoptr (DamierDocument) own = NULL;

  damier_pager_set_document (pager, document);
  WAIT_UNTIL (says (pager, "Game 5 of 6"));
  g_assert_false (damier_pager_can_turn (pager, TRUE));
  assert_turns (pager, FALSE, 1, 2);
  assert_turns (pager, FALSE, 0, 0);
  g_assert_true (says (pager, "Game 1 of 6"));
  g_assert_false (damier_pager_can_turn (pager, FALSE));

  own = start_game (fixture, "11-15");
  damier_pager_set_document (pager, own);
  g_assert_true (says (pager, NULL));
  g_assert_false (damier_pager_can_turn (pager, TRUE));
}

static void
test_the_pager_follows_the_search_and_the_disk (Fixture *fixture, gconstpointer data)
{
  DamierOpenCollection *open_collection = open_club (fixture, OTHER CLUB "\n" OTHER);
  g_autoptr (DamierPager) pager = damier_pager_new (open_collection);
  g_autoptr (DamierDocument) document = open_game (fixture, 2);

  damier_pager_set_document (pager, document);
  damier_open_collection_set_query (open_collection, &(DamierCollectionQuery){ .words = "two" });
  WAIT_UNTIL (says (pager, "Game 1 of 1 found"));
  damier_open_collection_set_query (open_collection, &(DamierCollectionQuery){ .words = "other" });
  WAIT_UNTIL (says (pager, "Not among the games found"));
  assert_turns (pager, TRUE, 4, 0);
  assert_turns (pager, FALSE, 0, 0);

  damier_open_collection_set_query (open_collection, &(DamierCollectionQuery){ 0 });
  write_file (fixture, "club.pdn", CLUB);
  play (document, "22-18");
  g_free (save (fixture, document));
  damier_open_collection_refresh (open_collection);
  WAIT_UNTIL (says (pager, "Game 2 of 3"));

  write_file (fixture, "club.pdn", FIRST OTHER);
  damier_open_collection_refresh (open_collection);
  WAIT_UNTIL (says (pager, NULL));
}

static void
test_an_edited_game_is_found_again (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = club_file (fixture);
  g_autoptr (DamierDocument) document = NULL;
  g_autofree char *place = NULL;

  write_file (fixture, "club.pdn", CLUB);
  document = open_game (fixture, 1);
  place = g_strdup (damier_document_get_origin_place (document));
  g_assert_null (damier_library_open_edited (fixture->library, file, place));
  play (document, "22-18");
  wait_until_saved (document);
  g_clear_object (&document);
  relaunch (fixture);

  document = damier_library_open_edited (fixture->library, file, place);
  g_assert_true (damier_document_is_ahead_of_origin (document));
  g_assert_cmpuint (damier_game_get_cursor (damier_document_get_game (document))->ply, ==, 2);
}

static void
test_a_game_is_saved_after_it_has_left (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) left = NULL;
  g_autoptr (DamierDocument) same = NULL;
  g_autoptr (DamierDocument) later = NULL;

  write_file (fixture, "club.pdn", CLUB);
  left = open_game (fixture, 1);
  play (left, "22-18");
  wait_until_saved (left);
  g_object_unref (open_game (fixture, 0));
  same = damier_library_reopen (fixture->library, left);
  g_free (save (fixture, same));
  relaunch (fixture);

  later = damier_library_open (fixture->library, damier_document_get_name (left), NULL);
  g_assert_true (damier_document_is_in_origin (later));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/outside/a-game-that-has-moved-is-found", test_a_game_that_has_moved_is_found);
  add_test ("/outside/a-game-that-has-changed-is-left", test_a_game_that_has_changed_is_left);
  add_test ("/outside/an-origin-with-a-fingerprint-is-saved",
            test_an_origin_with_a_fingerprint_is_saved);
  add_test ("/outside/what-opens-the-next-game-stays", test_what_opens_the_next_game_stays);
  add_test ("/outside/percent-lines-stay", test_percent_lines_stay);
  add_test ("/outside/the-encoding-is-the-files", test_the_encoding_is_the_files);
  add_test ("/outside/a-file-keeps-what-it-is", test_a_file_keeps_what_it_is);
  add_test ("/outside/a-torn-file-is-mended", test_a_torn_file_is_mended);
  add_test ("/outside/what-was-replaced-outlasts-many-saves",
            test_what_was_replaced_outlasts_many_saves);
  add_test ("/outside/a-file-is-not-exported-onto-itself", test_a_file_is_not_exported_onto_itself);
  add_test ("/outside/undoing-a-deletion-keeps-later-changes",
            test_undoing_a_deletion_keeps_later_changes);
  add_test ("/outside/an-undo-that-would-lose-a-change-is-refused",
            test_an_undo_that_would_lose_a_change_is_refused);
  add_test ("/outside/an-export-takes-games-by-index", test_an_export_takes_games_by_index);
  add_test ("/outside/the-list-follows-a-file-that-goes-and-returns",
            test_the_list_follows_a_file_that_goes_and_returns);
  add_test ("/outside/the-list-follows-a-link", test_the_list_follows_a_link);
  add_test ("/outside/the-pager-skips-what-cannot-be-read",
            test_the_pager_skips_what_cannot_be_read);
  add_test ("/outside/the-pager-follows-the-search-and-the-disk",
            test_the_pager_follows_the_search_and_the_disk);
  add_test ("/outside/an-edited-game-is-found-again", test_an_edited_game_is_found_again);
  add_test ("/outside/a-game-is-saved-after-it-has-left", test_a_game_is_saved_after_it_has_left);
  return g_test_run ();
}
