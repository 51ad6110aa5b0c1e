#include "support.h"

#define FILE_NAME "progress.ini"

static DamierProgress *
open_progress (Fixture *fixture)
{
  g_autofree char *path = path_of (fixture, FILE_NAME);

  return damier_progress_new (path);
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "progress-1.ini", NULL), &text, NULL, NULL));
  return text;
}

static void
assert_sample_values (DamierProgress *progress)
{
  g_autofree char *lesson = damier_progress_get_string (progress, "Sample", "lesson");
  g_autofree char *note = damier_progress_get_string (progress, "Sample", "note");
  g_auto (GStrv) missed = damier_progress_get_strings (progress, "Sample", "missed");
  const char *expected[] = { "p12", "p40", NULL };

  g_assert_null (damier_progress_get_problem (progress));
  g_assert_cmpint (damier_progress_get_int (progress, "Sample", "stars", 0), ==, 3);
  g_assert_true (damier_progress_get_boolean (progress, "Sample", "finished"));
  g_assert_cmpstr (lesson, ==, "standard-first-steps");
  g_assert_cmpstr (note, ==, "Été\nau club");
  g_assert_cmpstrv (missed, expected);
}

static void
test_reads_format_1_as_editors_save_it (Fixture *fixture, gconstpointer data)
{
  static const char *const changes[][2] = {
    { "\n", "\n" }, { "\n", "\r\n" },  { "\n", "\r" }, { "# A", "\xef\xbb\xbf# A" },
    { "=", " = " }, { "\n", " \t\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *sample = read_sample ();
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (DamierProgress) progress = NULL;

      g_string_replace (text, changes[i][0], changes[i][1], 0);
      write_file (fixture, FILE_NAME, text->str);
      progress = open_progress (fixture);
      assert_sample_values (progress);
    }
}

static void
test_keeps_what_it_does_not_know (Fixture *fixture, gconstpointer data)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (DamierProgress) progress = NULL;
  g_autoptr (DamierProgress) again = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *text = NULL;

  write_file (fixture, FILE_NAME, sample);
  progress = open_progress (fixture);
  damier_progress_set_string (progress, "Other", "text", " a;b=[c]\\ \t");
  g_assert_true (damier_progress_flush (progress));

  saved = read_file (fixture, FILE_NAME);
  assert_mentions (saved, "colour=mauve");
  assert_mentions (saved, "# A sample");
  again = open_progress (fixture);
  assert_sample_values (again);
  text = damier_progress_get_string (again, "Other", "text");
  g_assert_cmpstr (text, ==, " a;b=[c]\\ \t");
}

static void
test_saves_unasked (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierProgress) progress = open_progress (fixture);
  g_autofree char *path = path_of (fixture, FILE_NAME);
  g_autofree char *saved = NULL;

  damier_progress_set_int (progress, "Stars", "jump", 2);
  WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  saved = read_file (fixture, FILE_NAME);
  assert_mentions (saved, "jump=2");
  damier_progress_flush (progress);
}

static void
test_reset_is_undone (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autofree char *snapshot = NULL;

  damier_progress_set_int (progress, "Lessons A", "one", 1);
  damier_progress_set_int (progress, "Puzzles", "rating", 900);
  snapshot = damier_progress_reset (progress, "Lessons");
  g_assert_cmpint (damier_progress_get_int (progress, "Lessons A", "one", -1), ==, -1);
  g_assert_cmpint (damier_progress_get_int (progress, "Puzzles", "rating", -1), ==, 900);

  damier_progress_set_int (progress, "Lessons A", "two", 2);
  damier_progress_restore (progress, snapshot);
  g_assert_cmpint (damier_progress_get_int (progress, "Lessons A", "one", -1), ==, 1);
  g_assert_cmpint (damier_progress_get_int (progress, "Lessons A", "two", -1), ==, 2);
}

static void
test_leaves_a_bad_file_alone (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "[Damier]\nFormat=2\n[A]\nb=1\n", "newer" },
    { "[Damier]\nFormat=1\n[A]\nb=1\nrubbish\nc=2\n", "line 5" },
    { "[Damier]\nFormat=1\n[A]\nb=\xff\n", "line 4" },
    { "[A]\nb=1\n", "format version" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *backup = g_strdup_printf (FILE_NAME ".%zu.bak", i + 1);
      g_autoptr (DamierProgress) progress = NULL;
      g_autofree char *saved = NULL;

      write_file (fixture, FILE_NAME, cases[i][0]);
      progress = open_progress (fixture);
      damier_progress_set_int (progress, "Stars", "jump", 2);
      g_assert_false (damier_progress_flush (progress));
      assert_mentions (damier_progress_get_problem (progress), cases[i][1]);
      assert_file (fixture, FILE_NAME, cases[i][0]);

      g_assert_true (damier_progress_set_aside (progress, NULL));
      g_assert_true (damier_progress_flush (progress));
      g_assert_null (damier_progress_get_problem (progress));
      assert_file (fixture, backup, cases[i][0]);
      saved = read_file (fixture, FILE_NAME);
      assert_mentions (saved, "jump=2");
    }
}

static void
test_merges_with_another_program (Fixture *fixture, gconstpointer data)
{
  g_autoptr (DamierProgress) progress = open_progress (fixture);

  damier_progress_set_int (progress, "Stars", "a", 1);
  damier_progress_flush (progress);
  write_file (fixture, FILE_NAME, "[Damier]\nFormat=1\n[Stars]\na=3\ntheirs=2\n");
  damier_progress_set_int (progress, "Stars", "ours", 1);
  g_assert_true (damier_progress_flush (progress));
  assert_file (fixture, FILE_NAME, "[Damier]\nFormat=1\n\n[Stars]\na=3\ntheirs=2\nours=1\n");
}

static void
test_bad_escapes_read_as_missing (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = path_of (fixture, FILE_NAME);
  g_autoptr (DamierProgress) progress = NULL;
  g_auto (GStrv) bad = NULL;
  g_auto (GStrv) good = NULL;

  g_assert_true (
      g_file_set_contents (path, "[Damier]\nFormat=1\n[A]\nbad=\\q;\\\ngood=a\\;b;\n", -1, NULL));
  progress = open_progress (fixture);
  bad = damier_progress_get_strings (progress, "A", "bad");
  good = damier_progress_get_strings (progress, "A", "good");
  g_assert_null (damier_progress_get_string (progress, "A", "bad"));
  g_assert_null (bad[0]);
  g_assert_cmpstr (good[0], ==, "a;b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/progress/reads-format-1-as-editors-save-it", test_reads_format_1_as_editors_save_it);
  add_test ("/progress/keeps-what-it-does-not-know", test_keeps_what_it_does_not_know);
  add_test ("/progress/bad-escapes-read-as-missing", test_bad_escapes_read_as_missing);
  add_test ("/progress/saves-unasked", test_saves_unasked);
  g_test_add_func ("/progress/reset-is-undone", test_reset_is_undone);
  add_test ("/progress/leaves-a-bad-file-alone", test_leaves_a_bad_file_alone);
  add_test ("/progress/merges-with-another-program", test_merges_with_another_program);
  return g_test_run ();
}
