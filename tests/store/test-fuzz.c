/* Mutates the sample progress file. DAMIER_FUZZ_SECONDS makes the run last that long. */

#include "support.h"

#include <glib/gstdio.h>

#include "store/disk.h"

#define BRIEF_ROUNDS 3000

static void
mutate (GString *text, GRand *rand)
{
  static const char *const pieces[] = {
    "[",          "]",       "=",         "\n",         "\r",          "\\",
    "\\q",        ";",       "#",         " ",          "\t",          "[fr]",
    "[]",         "\xff",    "é",         "-",          "99999999999", "\xef\xbb\xbf",
    "[Damier]\n", "Format=", "Encoding=", "[Sample]\n", "\\;",
  };
  int at = g_rand_int_range (rand, 0, (int) text->len + 1);
  int length = g_rand_int_range (rand, 0, MIN ((int) text->len - at, 30) + 1);

  switch (g_rand_int_range (rand, 0, 6))
    {
    case 0:
      g_string_erase (text, at, length);
      break;
    case 1:
      g_string_insert_c (text, at, (char) g_rand_int (rand));
      break;
    case 2:
      g_string_append_len (text, text->str + at, length);
      break;
    default:
      g_string_insert (text, at, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
    }
}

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
  const char *seconds = g_getenv ("DAMIER_FUZZ_SECONDS");
  gint64 end = g_get_monotonic_time () +
               g_ascii_strtoll (seconds != NULL ? seconds : "0", NULL, 10) * G_USEC_PER_SEC;
  g_autofree char *path = path_of (fixture, "progress.ini");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *sample = NULL;
  guint round;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "progress-1.ini", NULL), &sample, NULL, NULL));
  for (round = 0; round < BRIEF_ROUNDS || g_get_monotonic_time () < end; round++)
    {
      g_autoptr (GString) text = g_string_new (sample);

      for (int n = g_rand_int_range (rand, 1, 6); n > 0; n--)
        mutate (text, rand);
      check (path, text, round % 4 == 0);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  g_test_message ("%u files", round);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/progress/survives-any-file", test_fuzz);
  return g_test_run ();
}
