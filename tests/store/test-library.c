#include "support.h"

#include <glib/gstdio.h>

#include "pdn/writer.h"
#include "store/disk.h"
#include "store/document-private.h"
#include "store/game-file.h"
#include "store/session.h"

#define OUTSIDE "[Event \"Club\"]\n1. 11-15 22-18 2. 15x22 *\n"

static void
assert_resumes (Fixture *fixture, DamierDocument *document)
{
  g_autofree char *before = damier_pdn_write (damier_document_get_game (document));
  g_autoptr (DamierDocument) resumed = NULL;
  g_autofree char *after = NULL;

  relaunch (fixture);
  resumed = damier_library_resume (fixture->library);
  g_assert_nonnull (resumed);
  after = damier_pdn_write (damier_document_get_game (resumed));
  g_assert_cmpstr (after, ==, before);
}

static GFile *
outside_file (Fixture *fixture)
{
  return g_file_new_build_filename (fixture->folder, "outside.pdn", NULL);
}

static DamierDocument *
open_outside (Fixture *fixture, gboolean has_other_version)
{
  g_autoptr (GFile) file = outside_file (fixture);
  g_autoptr (DamierGameFile) contents = damier_game_file_read (file, NULL, NULL);
  g_autofree char *other = NULL;
  DamierDocument *document = damier_library_borrow_file (fixture->library, contents->first->game,
                                                         file, contents->place, TRUE, &other);

  g_assert_cmpint (other != NULL, ==, has_other_version);
  damier_library_set_current (fixture->library, document);
  damier_library_flush (fixture->library);
  return document;
}

static void
test_first_launch_writes_nothing (Fixture *fixture, gconstpointer data)
{
  g_assert_null (damier_library_resume (fixture->library));
  g_assert_null (damier_library_get_problem (fixture->library));
  relaunch (fixture);
  g_assert_cmpuint (count_files (fixture, "."), ==, 0);
}

static void
test_every_change_is_saved_unasked (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15 22-18");
  DamierGame *game = damier_document_get_game (document);
  g_autofree char *file = file_of (document);

  for (int change = 0; change < 4; change++)
    {
      g_autofree char *expected = NULL;

      if (change == 0)
        damier_game_undo (game);
      else if (change == 1)
        play (document, "23-19");
      else if (change == 2)
        damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_COMMENT,
                              "{a} \"b\"");
      else
        damier_game_set_tag (game, "Black", "../%s <b>");
      wait_until_saved (document);
      expected = damier_pdn_write (game);
      assert_file (fixture, file, expected);
    }
  assert_resumes (fixture, document);
}

static void
test_untouched_games_leave_no_clutter (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) played = start_game (fixture, "11-15");
  g_autoptr (DamierDocument) last = NULL;

  for (int i = 0; i < 5; i++)
    {
      g_clear_object (&last);
      last = start_game (fixture, "");
      damier_game_set_tag (damier_document_get_game (last), "Black", "Ada");
    }
  assert_resumes (fixture, last);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 1);
  g_assert_cmpuint (count_files (fixture, "drafts"), <=, 2);
}

static void
test_a_game_left_at_once_is_saved (Fixture *fixture, gconstpointer data)
{
  DamierDocument *first = start_game (fixture, "11-15");
  g_autofree char *file = file_of (first);
  g_autofree char *text = NULL;

  play (first, "22-18");
  g_object_unref (first);
  g_object_unref (start_game (fixture, ""));
  text = read_file (fixture, file);
  assert_mentions (text, "22-18");
}

static void
test_looking_through_a_file_files_nothing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = NULL;

  write_file (fixture, "outside.pdn", OUTSIDE);
  g_object_unref (open_outside (fixture, FALSE));
  document = open_outside (fixture, FALSE);
  damier_game_undo (damier_document_get_game (document));
  damier_game_undo (damier_document_get_game (document));
  damier_game_redo (damier_document_get_game (document));

  assert_resumes (fixture, document);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 0);
  assert_file (fixture, "outside.pdn", OUTSIDE);
}

static void
test_an_outside_file_changes_only_on_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = NULL;
  g_autoptr (DamierDocument) resumed = NULL;
  g_autofree char *saved = NULL;

  write_file (fixture, "outside.pdn", OUTSIDE);
  document = open_outside (fixture, FALSE);
  play (document, "25x18");
  relaunch (fixture);
  assert_file (fixture, "outside.pdn", OUTSIDE);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 1);

  resumed = damier_library_resume (fixture->library);
  g_assert_false (damier_document_is_in_origin (resumed));
  g_assert_true (save_to (resumed, damier_document_get_origin (resumed), FALSE, NULL));
  g_assert_true (damier_document_is_in_origin (resumed));
  saved = read_file (fixture, "outside.pdn");
  assert_mentions (saved, "25x18");
}

static void
test_reopening_a_file_piles_up_no_copies (Fixture *fixture, gconstpointer data)
{
  static const char *const moves[] = { "25x18", "8-11", "29-25" };
  g_autoptr (DamierDocument) unsaved = NULL;
  g_autoptr (DamierDocument) original = NULL;

  write_file (fixture, "outside.pdn", OUTSIDE);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (DamierDocument) document = open_outside (fixture, FALSE);

      play (document, moves[i]);
      g_assert_true (save_to (document, damier_document_get_origin (document), FALSE, NULL));
      relaunch (fixture);
    }

  unsaved = open_outside (fixture, FALSE);
  play (unsaved, "4-8");
  original = open_outside (fixture, TRUE);
  g_assert_cmpuint (damier_game_get_cursor (damier_document_get_game (original))->ply, ==, 6);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 1);
}

static void
test_save_spares_a_changed_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = outside_file (fixture);
  g_autoptr (DamierDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  write_file (fixture, "outside.pdn", OUTSIDE);
  document = open_outside (fixture, FALSE);
  write_file (fixture, "outside.pdn", "1. 9-13 *");
  g_assert_false (save_to (document, file, FALSE, &error));
  g_assert_error (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED);
  assert_file (fixture, "outside.pdn", "1. 9-13 *");
  g_assert_true (save_to (document, file, TRUE, NULL));
}

static void
count_success (GObject *document, GAsyncResult *result, gpointer count)
{
  g_autoptr (DamierWritten) written =
      damier_document_save_finish (DAMIER_DOCUMENT (document), result, NULL);

  g_assert_nonnull (written);
  ++*(int *) count;
}

static void
test_saves_in_a_row_do_not_conflict (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = outside_file (fixture);
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autofree char *saved = NULL;
  int count = 0;

  damier_document_save_async (document, file, DAMIER_WRITE_FILE, count_success, &count);
  play (document, "22-18");
  damier_document_save_async (document, file, DAMIER_WRITE_GAME, count_success, &count);
  WAIT_UNTIL (count == 2);
  saved = read_file (fixture, "outside.pdn");
  assert_mentions (saved, "22-18");
}

static void
test_save_keeps_links_and_permissions (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) link = outside_file (fixture);
  g_autoptr (DamierDocument) document = start_game (fixture, "9-13");
  g_autofree char *target = path_of (fixture, "target.pdn");
  g_autofree char *saved = NULL;
  GStatBuf status;

  write_file (fixture, "target.pdn", OUTSIDE);
  g_assert_no_errno (g_chmod (target, 0640));
  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
  g_assert_true (save_to (document, link, TRUE, NULL));

  saved = read_file (fixture, "target.pdn");
  assert_mentions (saved, "9-13");
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

static void
test_rename_and_duplicate (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  const char *name = damier_document_get_name (document);
  g_autofree char *file = file_of (document);
  g_autofree char *text = NULL;

  relaunch (fixture);
  g_assert_true (damier_library_rename (fixture->library, name, "../Été", NULL));
  g_assert_true (damier_library_duplicate (fixture->library, name, "Copy", NULL));
  damier_library_flush (fixture->library);
  text = read_file (fixture, file);
  assert_mentions (text, "../Été");
  g_assert_cmpuint (count_files (fixture, "games"), ==, 2);
}

static void
delete_games (Fixture *fixture, const char *first, const char *second)
{
  damier_library_delete_async (fixture->library, (const char *[]){ first, second, NULL }, NULL,
                               NULL);
}

static void
undelete (Fixture *fixture)
{
  damier_library_undelete_async (fixture->library, NULL, NULL);
  damier_library_flush (fixture->library);
}

static void
test_deletions_are_undone_last_first (Fixture *fixture, gconstpointer data)
{
  write_file (fixture, "games/a.pdn", "9-13 *");
  write_file (fixture, "games/b.pdn", "9-14 *");
  write_file (fixture, "games/c.pdn", "10-14 *");
  delete_games (fixture, "a.pdn", NULL);
  delete_games (fixture, "b.pdn", "c.pdn");
  undelete (fixture);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 2);
  assert_file (fixture, "deleted/a.pdn", "9-13 *");

  write_file (fixture, "games/a.pdn", "9-13 22-18 *");
  undelete (fixture);
  undelete (fixture);
  assert_file (fixture, "games/a.pdn", "9-13 22-18 *");
  g_assert_cmpuint (count_files (fixture, "games"), ==, 3);
}

static void
test_a_deletion_stops_at_an_error (Fixture *fixture, gconstpointer data)
{
  const char *names[] = { "a.pdn", "missing.pdn", "b.pdn", NULL };
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  write_file (fixture, "games/a.pdn", "9-13 *");
  write_file (fixture, "games/b.pdn", "9-14 *");
  damier_library_delete_async (fixture->library, names, keep_result, (gpointer) &result);
  wait_for_signal (fixture->library, "changed");
  g_assert_cmpuint (damier_library_delete_finish (result, &error), ==, 1);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 1);
  undelete (fixture);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 2);
}

static void
test_delete_is_undone_or_final (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autofree char *name = g_strdup (damier_document_get_name (document));
  g_autofree char *file = file_of (document);
  g_autofree char *text = NULL;

  play (document, "22-18");
  text = damier_pdn_write (damier_document_get_game (document));
  delete_games (fixture, name, NULL);

  /* The page that lets go of a deleted game may still write its clocks in it. */
  damier_game_set_tag (damier_document_get_game (document), "TimeControl", "60");
  damier_library_flush (fixture->library);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 0);
  undelete (fixture);
  assert_file (fixture, file, text);

  delete_games (fixture, name, NULL);
  relaunch (fixture);
  g_assert_cmpuint (count_files (fixture, "games") + count_files (fixture, "deleted"), ==, 0);
  g_assert_null (damier_library_resume (fixture->library));
  g_assert_null (damier_library_get_problem (fixture->library));
}

static void
test_recent_files (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) recent = NULL;

  for (int i = 0; i < 21; i++)
    {
      g_autofree char *path = g_strdup_printf ("/a;b/%d.pdn", i % 10);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      damier_session_add_recent (damier_library_get_session (fixture->library), file);
    }
  relaunch (fixture);
  recent = damier_session_list_recent (damier_library_get_session (fixture->library));
  g_assert_cmpuint (g_strv_length (recent), ==, 8);
  g_assert_true (g_str_has_suffix (recent[0], "b/0.pdn"));
  g_assert_true (g_str_has_suffix (recent[1], "b/9.pdn"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/library/first-launch-writes-nothing", test_first_launch_writes_nothing);
  add_test ("/library/every-change-is-saved-unasked", test_every_change_is_saved_unasked);
  add_test ("/library/untouched-games-leave-no-clutter", test_untouched_games_leave_no_clutter);
  add_test ("/library/a-game-left-at-once-is-saved", test_a_game_left_at_once_is_saved);
  add_test ("/library/looking-through-a-file-files-nothing",
            test_looking_through_a_file_files_nothing);
  add_test ("/library/an-outside-file-changes-only-on-save",
            test_an_outside_file_changes_only_on_save);
  add_test ("/library/reopening-a-file-piles-up-no-copies",
            test_reopening_a_file_piles_up_no_copies);
  add_test ("/library/save-spares-a-changed-file", test_save_spares_a_changed_file);
  add_test ("/library/saves-in-a-row-do-not-conflict", test_saves_in_a_row_do_not_conflict);
  add_test ("/library/save-keeps-links-and-permissions", test_save_keeps_links_and_permissions);
  add_test ("/library/rename-and-duplicate", test_rename_and_duplicate);
  add_test ("/library/delete-is-undone-or-final", test_delete_is_undone_or_final);
  add_test ("/library/deletions-are-undone-last-first", test_deletions_are_undone_last_first);
  add_test ("/library/a-deletion-stops-at-an-error", test_a_deletion_stops_at_an_error);
  add_test ("/library/recent-files", test_recent_files);
  return g_test_run ();
}
