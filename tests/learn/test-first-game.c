/* The way to a first game: a demonstration, a few tasks on the common rules, then the game. */

#include "support.h"

#define MAX_TASKS 12
#define MAX_STEPS 6

static void
test_opens_on_the_goal (gconstpointer rules)
{
  const DamierLesson *first = damier_course_get (rules)->lessons->pdata[0];

  g_assert_cmpint (first->kind, ==, DAMIER_LESSON_DEMO);
  g_assert_cmpuint (first->steps->len, <=, MAX_STEPS);
  g_assert_true (damier_position_equal (&g_array_index (first->steps, DamierDemoStep, 0).position,
                                        &first->course->rules->start));
}

static void
test_few_tasks (gconstpointer rules)
{
  const DamierCourse *course = damier_course_get (rules);
  const DamierLesson *game = damier_course_find_short_game (course);
  guint n_tasks = 0;

  g_assert_nonnull (game);
  for (const DamierLesson *lesson = course->lessons->pdata[0]; lesson != game;
       lesson = damier_lesson_get_next (lesson))
    for (guint i = 0; i < lesson->tasks->len; i++)
      {
        const DamierTask *task = lesson->tasks->pdata[i];

        g_assert_false (task->names_squares);
        n_tasks++;
      }
  g_test_message ("%u tasks before the first game", n_tasks);
  g_assert_cmpuint (n_tasks, >, 0);
  g_assert_cmpuint (n_tasks, <=, MAX_TASKS);
}

static gboolean
is_taught_before_the_game (const char *rule)
{
  const DamierLesson *lesson = damier_lesson_find_for_rule (rule);

  while (lesson != NULL && lesson->kind != DAMIER_LESSON_SHORT_GAME)
    lesson = damier_lesson_get_next (lesson);
  return lesson != NULL;
}

static void
test_rare_rules_wait (void)
{
  static const char *const common[] = { "S1", "S2", "S3", "S4", "C1", "C2", "C4", "C6",
                                        "K1", "K4", "K6", "I1", "I2", "I3", "I4", "I6" };
  static const char *const rare[] = { "S6", "S7", "C7", "C9", "C10", "K5", "K7", "I5", "I8" };

  for (guint i = 0; i < G_N_ELEMENTS (common); i++)
    if (!is_taught_before_the_game (common[i]))
      g_test_fail_printf ("%s comes after the first game", common[i]);
  for (guint i = 0; i < G_N_ELEMENTS (rare); i++)
    if (is_taught_before_the_game (rare[i]))
      g_test_fail_printf ("%s comes before the first game", rare[i]);
}

static void
check_old_lesson (GKeyFile *ids, const DamierCourse *course, const char *lesson)
{
  g_auto (GStrv) tasks = g_key_file_get_string_list (ids, course->rules->id, lesson, NULL, NULL);

  if (damier_lesson_find (lesson) == NULL)
    g_test_fail_printf ("The lesson %s is gone", lesson);
  for (GStrv task = tasks; *task != NULL; task++)
    {
      g_autofree char *id = g_strconcat (lesson, "/", *task, NULL);

      if (damier_course_find_task (course, id) == NULL)
        g_test_fail_printf ("The task %s is gone, and its stars with it", id);
    }
}

static void
test_ids_stay (void)
{
  g_autoptr (GKeyFile) ids = g_key_file_new ();
  g_auto (GStrv) games = NULL;

  g_assert_true (g_key_file_load_from_file (
      ids, g_test_get_filename (G_TEST_DIST, "learn", "ids-1.ini", NULL), 0, NULL));
  games = g_key_file_get_groups (ids, NULL);
  g_assert_cmpuint (g_strv_length (games), ==, 3);
  for (GStrv game = games; *game != NULL; game++)
    {
      g_auto (GStrv) lessons = g_key_file_get_keys (ids, *game, NULL, NULL);

      for (GStrv lesson = lessons; *lesson != NULL; lesson++)
        check_old_lesson (ids, damier_course_get (damier_rules_find (*game)), *lesson);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autofree char *goal = g_strconcat ("/first-game/opens-on-the-goal/", (*rules)->id, NULL);
      g_autofree char *few = g_strconcat ("/first-game/twelve-tasks-at-most/", (*rules)->id, NULL);

      g_test_add_data_func (goal, *rules, test_opens_on_the_goal);
      g_test_add_data_func (few, *rules, test_few_tasks);
    }
  g_test_add_func ("/first-game/rare-rules-come-after", test_rare_rules_wait);
  g_test_add_func ("/first-game/stored-ids-still-count", test_ids_stay);
  return g_test_run ();
}
