/* Several learners on one computer, and their records. */

#include "play/learners.h"
#include "play/report.h"
#include "play/training.h"
#include "support.h"

#define TODAY 740000

typedef struct
{
  char *folder;
  GSettings *settings;
  DamierLearners *learners;
} Home;

static void
relaunch (Home *self)
{
  g_autoptr (DamierTables) tables = open_tables ();

  if (self->learners != NULL)
    damier_learners_flush (self->learners);
  g_clear_object (&self->learners);
  self->learners = damier_learners_new (self->folder, self->settings, tables);
}

static void
set_up (Home *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp ("damier-learners-XXXXXX", NULL);
  self->settings = fresh_settings ();
  relaunch (self);
}

static void
tear_down (Home *self, gconstpointer data)
{
  damier_learners_flush (self->learners);
  g_object_unref (self->learners);
  g_object_unref (self->settings);
  remove_folder (self->folder);
  g_free (self->folder);
}

static DamierContext *
get_context (Home *self)
{
  return damier_learners_get_context (self->learners);
}

static void
put_file (Home *self, const char *name, const char *contents)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
assert_name (Home *self, guint learner, const char *expected)
{
  g_autofree char *name = damier_learners_get_name (self->learners, learner);

  g_assert_cmpstr (name, ==, expected);
}

static guint
count (Home *self, gboolean are_removed)
{
  g_autoptr (GArray) learners = damier_learners_list (self->learners, are_removed);

  return learners->len;
}

static void
test_someone_alone_leaves_no_trace (Home *self, gconstpointer data)
{
  g_autofree char *path = g_build_filename (self->folder, "learners.ini", NULL);

  damier_progress_set_int (damier_context_get_progress (get_context (self)), "Stars", "first", 3);
  relaunch (self);
  g_assert_cmpuint (count (self, FALSE), ==, 1);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_false (damier_learners_remove (self->learners, 1, NULL));
}

static void
test_what_was_stored_is_the_first_learners (Home *self, gconstpointer data)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "");

  put_file (self, "progress.ini", "[Damier]\nFormat=1\n[Stars]\nfirst=3\n");
  g_settings_set_string (self->settings, "own-name", "Ann");
  g_settings_set_uint (self->settings, "level", 5);
  g_settings_set_boolean (self->settings, "coach", FALSE);
  g_settings_set_string (self->settings, "theme", "green");
  damier_context_start_game (get_context (self), game);
  play (game, "11-15");

  g_assert_true (damier_learners_add (self->learners, "Zoé", NULL));
  g_assert_true (damier_learners_switch (self->learners, 2, NULL));
  relaunch (self);
  assert_name (self, 1, "Ann");
  g_assert_null (damier_context_get_game (get_context (self)));
  g_assert_cmpint (damier_progress_get_int (damier_context_get_progress (get_context (self)),
                                            "Stars", "first", 0),
                   ==, 0);
  g_assert_cmpuint (g_settings_get_uint (self->settings, "level"), ==, 1);
  g_assert_true (g_settings_get_boolean (self->settings, "coach"));
  g_autofree char *theme = g_settings_get_string (self->settings, "theme");
  g_assert_cmpstr (theme, ==, "green");

  g_assert_true (damier_learners_switch (self->learners, 1, NULL));
  assert_outline (damier_context_get_game (get_context (self)), "1:11-15<");
  g_assert_cmpint (damier_progress_get_int (damier_context_get_progress (get_context (self)),
                                            "Stars", "first", 0),
                   ==, 3);
  g_assert_cmpuint (g_settings_get_uint (self->settings, "level"), ==, 5);
  g_assert_false (g_settings_get_boolean (self->settings, "coach"));
}

static void
test_a_name_is_only_text (Home *self, gconstpointer data)
{
  static const char *const names[] = { "../../x", "[Learners]", "a=b; #c", "<b>%s%n & 'co' \\",
                                       "李" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (damier_learners_add (self->learners, names[i], NULL));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *own_name = NULL;

      g_assert_true (damier_learners_switch (self->learners, i + 2, NULL));
      relaunch (self);
      own_name = g_settings_get_string (self->settings, "own-name");
      assert_name (self, i + 2, names[i]);
      g_assert_cmpstr (own_name, ==, names[i]);
    }
  damier_learners_rename (self->learners, 2, " two\nlines ");
  assert_name (self, 2, "two lines");
  damier_learners_switch (self->learners, 2, NULL);
  g_autofree char *signature = g_settings_get_string (self->settings, "own-name");
  g_assert_cmpstr (signature, ==, "two lines");
  damier_learners_rename (self->learners, 3, "two lines");
  assert_name (self, 3, "two lines (2)");
  damier_learners_rename (self->learners, 2, "  ");
  assert_name (self, 2, "Learner 2");
}

static void
test_a_removal_can_be_undone (Home *self, gconstpointer data)
{
  damier_learners_add (self->learners, "Zoé", NULL);
  damier_progress_set_int (damier_context_get_progress (get_context (self)), "Stars", "first", 3);
  g_assert_true (damier_learners_remove (self->learners, 1, NULL));
  relaunch (self);
  g_assert_cmpuint (damier_learners_get_current (self->learners), ==, 2);
  g_assert_cmpuint (count (self, TRUE), ==, 1);
  g_assert_false (damier_learners_switch (self->learners, 1, NULL));

  damier_learners_bring_back (self->learners, 1);
  g_assert_true (damier_learners_switch (self->learners, 1, NULL));
  g_assert_cmpint (damier_progress_get_int (damier_context_get_progress (get_context (self)),
                                            "Stars", "first", 0),
                   ==, 3);
}

static void
test_format_1_opens (Home *self, gconstpointer data)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "play", "learners-1.ini", NULL), &contents, NULL, NULL));
  put_file (self, "learners.ini", contents);
  relaunch (self);
  assert_name (self, damier_learners_get_current (self->learners), "Zoé");
  g_assert_cmpuint (count (self, FALSE), ==, 2);
  g_assert_true (damier_learners_switch (self->learners, 1, NULL));
  g_assert_cmpuint (g_settings_get_uint (self->settings, "level"), ==, 4);
}

static void
test_a_damaged_list_is_left_alone (Home *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  put_file (self, "learners.ini", "not a key file");
  relaunch (self);
  g_assert_cmpuint (damier_learners_get_current (self->learners), ==, 1);
  g_assert_false (damier_learners_add (self->learners, "Zoé", &error));
  g_assert_nonnull (strstr (error->message, "learners.ini"));

  put_file (
      self, "learners.ini",
      "[Damier]\nFormat=1\n[Learners]\ncount=2\ncurrent=-7\n[Learner 2]\nlevel=99\ncoach=maybe\n");
  relaunch (self);
  g_assert_true (damier_learners_switch (self->learners, 2, NULL));
  g_assert_cmpuint (g_settings_get_uint (self->settings, "level"), ==, 1);
}

static void
count_game (DamierProgress *progress, guint level, DamierResult result)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");

  damier_game_set_level (game, DAMIER_WHITE, level);
  damier_game_end (game, (DamierOutcome){ result, DAMIER_END_RESIGNATION });
  damier_report_count_game (progress, game);
}

static void
try_theme (DamierTrainer *trainer, const char *id, DamierTry try, guint day)
{
  for (int i = 0; i < 3; i++)
    damier_trainer_record (trainer, damier_trainer_choose (trainer, damier_theme_find (id), day),
                           try, day);
}

static void
test_a_report_sums_up (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  DamierTrainer *trainer = damier_training_get_trainer (progress, STANDARD);
  g_autoptr (DamierReport) report = NULL;
  g_autofree char *results = NULL;

  count_game (progress, 2, DAMIER_RESULT_BLACK_WINS);
  count_game (progress, 2, DAMIER_RESULT_BLACK_WINS);
  count_game (progress, 2, DAMIER_RESULT_DRAW);
  count_game (progress, 5, DAMIER_RESULT_WHITE_WINS);
  try_theme (trainer, "fork", DAMIER_TRY_SOLVED, TODAY);
  try_theme (trainer, "shot", DAMIER_TRY_MISSED, TODAY + 2);

  report = damier_report_new (progress, STANDARD);
  results = damier_results_describe (report->results[2]);
  g_assert_cmpstr (results, ==, "2 wins · 1 draw · 0 losses");
  g_assert_cmpuint (report->results[0].losses, ==, 1);
  g_assert_cmpuint (report->best_level, ==, 2);
  g_assert_cmpuint (report->levels->len, ==, 2);
  g_assert_cmpuint (g_array_index (report->levels, DamierLevelPoint, 0).level, >,
                    report->puzzle_level);
  g_assert_cmpuint (g_array_index (report->levels, DamierLevelPoint, 1).level, ==,
                    report->puzzle_level);
  g_assert_cmpuint (report->strong->len + report->weak->len, ==, 2);
  g_assert_cmpstr (g_array_index (report->strong, DamierThemeScore, 0).theme->id, ==, "fork");
  g_assert_cmpstr (g_array_index (report->weak, DamierThemeScore, 0).theme->id, ==, "shot");
}

#define add_home_test(name, test)                                                                  \
  g_test_add ("/learners/" name, Home, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_home_test ("someone-alone-leaves-no-trace", test_someone_alone_leaves_no_trace);
  add_home_test ("what-was-stored-is-the-first-learners",
                 test_what_was_stored_is_the_first_learners);
  add_home_test ("a-name-is-only-text", test_a_name_is_only_text);
  add_home_test ("a-removal-can-be-undone", test_a_removal_can_be_undone);
  add_home_test ("format-1-opens", test_format_1_opens);
  add_home_test ("a-damaged-list-is-left-alone", test_a_damaged_list_is_left_alone);
  g_test_add_func ("/learners/a-report-sums-up", test_a_report_sums_up);
  return g_test_run ();
}
