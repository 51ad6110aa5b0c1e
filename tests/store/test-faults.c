/* Disks that fill up, folders that cannot be written, and files that vanish, change or rot. */

#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "pdn/writer.h"
#include "store/document-private.h"
#include "store/spare.h"

#define NOBODY 65534

/* Writes then fail part of the way through, as they do on a full disk. */
static void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_full ? 20 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
set_mode (Fixture *fixture, const char *relative, int mode)
{
  g_autofree char *path = path_of (fixture, relative);

  g_assert_no_errno (g_chmod (path, mode));
}

static void
assert_saved (Fixture *fixture, DamierDocument *document)
{
  g_autofree char *file = file_of (document);
  g_autofree char *text = damier_pdn_write (damier_document_get_game (document));

  wait_until_saved (document);
  assert_file (fixture, file, text);
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autofree char *file = file_of (document);
  g_autofree char *before = read_file (fixture, file);

  set_disk_full (TRUE);
  play (document, "22-18");
  wait_for_signal (fixture->library, "problems-changed");
  set_disk_full (FALSE);

  assert_mentions (damier_document_get_problem (document), g_strerror (EFBIG));
  g_assert_false (damier_document_can_dismiss_problem (document));
  assert_file (fixture, file, before);
  g_assert_cmpuint (count_files (fixture, "games"), ==, 1);

  /* With no further change. */
  assert_saved (fixture, document);
  g_assert_null (damier_library_get_troubled (fixture->library));
}

static void
test_read_only_folder (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autoptr (GFile) rescue = g_file_new_build_filename (fixture->folder, "rescue.pdn", NULL);
  g_autofree char *file = file_of (document);
  g_autofree char *before = read_file (fixture, file);

  set_mode (fixture, "games", 0500);
  play (document, "22-18");
  g_assert_false (damier_library_flush (fixture->library));
  assert_mentions (damier_document_get_problem (document), g_strerror (EACCES));
  assert_file (fixture, file, before);
  g_assert_true (damier_document_is_at_risk (document));
  g_assert_true (save_to (document, rescue, TRUE, NULL));
  g_assert_false (damier_document_is_at_risk (document));

  set_mode (fixture, "games", 0700);
  play (document, "15x22");
  assert_saved (fixture, document);
  g_assert_null (damier_document_get_problem (document));
}

static void
test_an_unsaved_game_outlives_the_screen (Fixture *fixture, gconstpointer data)
{
  DamierDocument *document = start_game (fixture, "11-15");
  g_autofree char *file = file_of (document);
  g_autofree char *text = NULL;

  set_mode (fixture, "games", 0500);
  play (document, "22-18");
  g_object_unref (document);
  g_object_unref (start_game (fixture, ""));
  g_assert_nonnull (damier_library_get_troubled (fixture->library));

  set_mode (fixture, "games", 0700);
  g_assert_true (damier_library_flush (fixture->library));
  text = read_file (fixture, file);
  assert_mentions (text, "22-18");
}

static void
test_an_unsaved_game_outlives_the_program (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autoptr (DamierDocument) resumed = NULL;
  g_autofree char *file = file_of (document);
  g_autofree char *text = NULL;
  g_auto (GStrv) spares = NULL;

  set_mode (fixture, "games", 0500);
  play (document, "22-18");
  g_assert_false (damier_library_flush (fixture->library));
  g_assert_true (damier_document_is_spared (document));
  g_clear_object (&document);
  relaunch (fixture);

  set_mode (fixture, "games", 0700);
  resumed = damier_library_resume (fixture->library);
  (void) resumed; /* held to the end of the test */
  assert_mentions (damier_library_get_problem (fixture->library), "brought it back");
  g_assert_true (damier_library_flush (fixture->library));
  text = read_file (fixture, file);
  assert_mentions (text, "22-18");
  g_assert_cmpuint (count_files (fixture, "games"), ==, 1);
  spares = damier_spare_list (fixture->folder);
  g_assert_null (spares[0]);
}

static void
test_writable_file_in_a_read_only_folder (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "club/a.pdn", NULL);
  g_autofree char *text = damier_pdn_write (damier_document_get_game (document));

  write_file (fixture, "club/a.pdn", "1. 9-13 *");
  set_mode (fixture, "club", 0500);
  g_assert_true (save_to (document, file, TRUE, NULL));
  set_mode (fixture, "club", 0700);
  assert_file (fixture, "club/a.pdn", text);
}

static void
test_no_file_is_replaced_without_a_copy (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "a.pdn", NULL);

  write_file (fixture, "a.pdn", "1. 9-13 *");
  write_file (fixture, "replaced", "");
  g_assert_false (save_to (document, file, TRUE, NULL));
  assert_mentions (damier_document_get_problem (document), "could not keep a copy");
  assert_file (fixture, "a.pdn", "1. 9-13 *");
}

static void
test_read_only_origin (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "locked.pdn", NULL);

  write_file (fixture, "locked.pdn", "1. 9-13 *");
  set_mode (fixture, "locked.pdn", 0444);
  g_assert_false (save_to (document, file, TRUE, NULL));
  assert_mentions (damier_document_get_problem (document), "locked.pdn");
  assert_file (fixture, "locked.pdn", "1. 9-13 *");
}

static void
test_vanished_folder (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autofree char *games = path_of (fixture, "games");
  g_autofree char *elsewhere = path_of (fixture, "elsewhere");

  g_assert_no_errno (g_rename (games, elsewhere));
  play (document, "22-18");
  assert_saved (fixture, document);
  play (document, "15x22");
  assert_saved (fixture, document);
  assert_mentions (damier_document_get_problem (document), "vanished");
  damier_document_dismiss_problem (document);
  g_assert_null (damier_document_get_problem (document));
}

static void
test_file_changed_by_another_program (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
  g_autoptr (DamierDocument) resumed = NULL;
  g_autofree char *file = file_of (document);

  write_file (fixture, file, "1. 9-13 *");
  play (document, "22-18");
  wait_until_saved (document);
  assert_saved (fixture, document);
  assert_file (fixture, file, "1. 9-13 *");
  assert_mentions (damier_document_get_problem (document), "Another program");

  relaunch (fixture);
  resumed = damier_library_resume (fixture->library);
  g_assert_cmpstr (damier_document_get_name (resumed), ==, damier_document_get_name (document));
}

static void
test_damaged_or_newer_file (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "[Event \"x\"]\n\n1. 11-15 22-18 2. 9-13 *\n", "Line 3" },
    { "[DamierFormat \"99\"]\n1. 11-15 *\n", "newer" },
    { "1. 11-15 *\n\n[Event \"x\"]\n1. 9-13 *\n", "several" },
    { "", "no game" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierDocument) document = start_game (fixture, "11-15");
      g_autofree char *file = file_of (document);

      relaunch (fixture);
      write_file (fixture, file, cases[i][0]);
      g_assert_null (damier_library_resume (fixture->library));
      assert_mentions (damier_library_get_problem (fixture->library), cases[i][1]);
      g_assert_false (
          damier_library_rename (fixture->library, damier_document_get_name (document), "y", NULL));
      g_object_unref (start_game (fixture, "9-13"));
      assert_file (fixture, file, cases[i][0]);
    }
}

static void
test_damaged_session (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierDocument) resumed = NULL;

  write_file (fixture, "session.ini", "rubbish");
  relaunch (fixture);
  g_object_unref (start_game (fixture, "11-15"));
  relaunch (fixture);
  resumed = damier_library_resume (fixture->library);
  g_assert_nonnull (resumed);
  assert_file (fixture, "session.ini.1.bak", "rubbish");
}

static void
test_progress_on_a_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = path_of (fixture, "progress.ini");
  g_autoptr (DamierProgress) progress = damier_progress_new (path);

  set_disk_full (TRUE);
  damier_progress_set_int (progress, "Stars", "jump", 2);
  wait_for_signal (progress, "notify::problem");
  set_disk_full (FALSE);
  assert_mentions (damier_progress_get_problem (progress), g_strerror (EFBIG));
  g_assert_true (damier_progress_flush (progress));
  g_assert_null (damier_progress_get_problem (progress));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  add_test ("/faults/full-disk", test_full_disk);
  add_test ("/faults/read-only-folder", test_read_only_folder);
  add_test ("/faults/an-unsaved-game-outlives-the-screen",
            test_an_unsaved_game_outlives_the_screen);
  add_test ("/faults/an-unsaved-game-outlives-the-program",
            test_an_unsaved_game_outlives_the_program);
  add_test ("/faults/writable-file-in-a-read-only-folder",
            test_writable_file_in_a_read_only_folder);
  add_test ("/faults/no-file-is-replaced-without-a-copy", test_no_file_is_replaced_without_a_copy);
  add_test ("/faults/read-only-origin", test_read_only_origin);
  add_test ("/faults/vanished-folder", test_vanished_folder);
  add_test ("/faults/file-changed-by-another-program", test_file_changed_by_another_program);
  add_test ("/faults/damaged-or-newer-file", test_damaged_or_newer_file);
  add_test ("/faults/damaged-session", test_damaged_session);
  add_test ("/faults/progress-on-a-full-disk", test_progress_on_a_full_disk);

  /* No folder is read-only to root. */
  g_assert_true (getuid () != 0 || seteuid (NOBODY) == 0);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  status = g_test_run ();
  g_assert_no_errno (seteuid (getuid ()));
  return status;
}
