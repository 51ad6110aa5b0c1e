/* Mutates the sample progress file. */

#include "support.h"

#include <glib/gstdio.h>

#include "../fuzz.h"
#include "store/disk.h"

static const char *const pieces[] = {
  "[",          "]",       "=",         "\n",         "\r",          "\\",
  "\\q",        ";",       "#",         " ",          "\t",          "[fr]",
  "[]",         "\xff",    "é",         "-",          "99999999999", "\xef\xbb\xbf",
  "[Damier]\n", "Format=", "Encoding=", "[Sample]\n", "\\;",         NULL,
};

static void
use_every_key (DamierProgress *progress)
{
  g_auto (GStrv) keys = damier_progress_list_keys (progress, "Sample");
  g_autofree char *snapshot = NULL;

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *text = damier_progress_get_string (progress, "Sample", *key);
      g_auto (GStrv) texts = damier_progress_get_strings (progress, "Sample", *key);

      g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
      g_assert_nonnull (texts);
      damier_progress_get_int (progress, "Sample", *key, 0);
      damier_progress_get_boolean (progress, "Sample", *key);
    }
  snapshot = damier_progress_reset (progress, "");
  damier_progress_restore (progress, snapshot);
}

/* A file is either refused and left as it is, or saved in a form that is read back. */
static void
check (const char *path, GString *text, gboolean saves)
{
  g_autoptr (DamierProgress) progress = NULL;
  g_autoptr (DamierProgress) again = NULL;
  g_autoptr (GBytes) after = NULL;

  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, text->str, (gssize) text->len,
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
  progress = damier_progress_new (path);
  use_every_key (progress);
  damier_progress_set_int (progress, "Fuzz", "mark", 7);
  if (damier_progress_is_blocked (progress))
    {
      g_assert_false (damier_progress_flush (progress));
      after = damier_disk_read (path, G_MAXINT, NULL);
      g_assert_cmpmem (g_bytes_get_data (after, NULL), g_bytes_get_size (after), text->str,
                       text->len);
    }
  else if (saves)
    {
      g_assert_true (damier_progress_flush (progress));
      again = damier_progress_new (path);
      g_assert_null (damier_progress_get_problem (again));
      g_assert_cmpint (damier_progress_get_int (again, "Fuzz", "mark", 0), ==, 7);
    }
}

static void
test_fuzz (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = path_of (fixture, "progress.ini");
  g_autofree char *sample = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "progress-1.ini", NULL), &sample, &length, NULL));
  for (Fuzzer fuzzer = fuzzer_new (3000); fuzzer_next (&fuzzer);)
    {
      g_autoptr (GString) text = fuzzer_spoil (&fuzzer, sample, length, pieces);

      check (path, text, fuzzer.rounds % 4 == 0);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/progress/survives-any-file", test_fuzz);
  return g_test_run ();
}
