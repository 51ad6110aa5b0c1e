/* What the course says, in the language given as the argument. */

#include "rules/notation.h"
#include "support.h"
#include "system/language.h"

#define MAX_SENTENCES 2
#define MAX_WORDS_IN_A_SENTENCE 25
#define MAX_WORDS_IN_A_RULE 18

#define SENTENCE_END "[.!?]\\s+"
#define WORD "[\\w’-]+"
#define SQUARE_NUMBER "(\\d+)"
#define SQUARE_NAME "\\b([a-h][1-8])\\b"

static const char *language = "en";

static guint
count_matches (const char *pattern, const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, 0, 0);

  return g_strv_length (parts) - 1;
}

static void
check_brief (const char *id, const char *text)
{
  g_auto (GStrv) sentences = g_regex_split_simple (SENTENCE_END, text, 0, 0);

  if (g_strv_length (sentences) > MAX_SENTENCES)
    g_test_fail_printf ("%s has too many sentences: %s", id, text);
  for (GStrv sentence = sentences; *sentence != NULL; sentence++)
    if (count_matches (WORD, *sentence) > MAX_WORDS_IN_A_SENTENCE)
      g_test_fail_printf ("%s has a long sentence: %s", id, *sentence);
}

static void
test_brief (gconstpointer data)
{
  const DamierTask *task = data;

  check_brief (task->id, task->text);
  if (task->later_text != NULL)
    check_brief (task->id, task->later_text);
  for (guint i = 0; i < task->tips->len; i++)
    check_brief (task->id, g_array_index (task->tips, DamierTip, i).text);
}

static void
check_nameless (const char *id, const DamierRules *rules, const char *text)
{
  g_auto (GStrv) parts =
      g_regex_split_simple (rules->is_numbered ? SQUARE_NUMBER : SQUARE_NAME, text ?: "", 0, 0);

  for (GStrv part = parts; part[0] != NULL && part[1] != NULL; part += 2)
    {
      const char *rest = part[1];

      if (damier_square_scan (rules, &rest) != DAMIER_NO_SQUARE && *rest == '\0')
        g_test_fail_printf ("%s names a square too early: %s", id, text);
    }
}

static void
test_nameless (gconstpointer data)
{
  const DamierTask *task = data;
  g_autoptr (GPtrArray) help = list_help (task);

  check_nameless (task->id, task->rules, task->text);
  check_nameless (task->id, task->rules, task->success);
  for (guint i = 0; i < help->len; i++)
    check_nameless (task->id, task->rules, help->pdata[i]);
}

/* No board with names goes with a rule, a step or an invitation. */
static void
test_lessons (void)
{
  g_autoptr (GPtrArray) lessons = list_lessons ();

  for (guint i = 0; i < lessons->len; i++)
    {
      const DamierLesson *lesson = lessons->pdata[i];

      if (count_matches (SENTENCE_END, lesson->rule) > 0 ||
          count_matches (WORD, lesson->rule) > MAX_WORDS_IN_A_RULE)
        g_test_fail_printf ("The rule of %s is not one line: %s", lesson->id, lesson->rule);
      check_nameless (lesson->id, lesson->course->rules, lesson->rule);
      check_nameless (lesson->id, lesson->course->rules, lesson->invitation);
      for (guint j = 0; j < lesson->steps->len; j++)
        {
          const char *text = g_array_index (lesson->steps, DamierDemoStep, j).text;

          check_brief (lesson->id, text);
          check_nameless (lesson->id, lesson->course->rules, text);
        }
    }
}

static void
test_language (void)
{
  g_assert_cmpstr (damier_lesson_find ("standard-king")->title, ==,
                   g_str_equal (language, "fr") ? "La dame" : "The king");
  g_assert_cmpstr (damier_lesson_find ("international-from-standard")->shortcut, ==,
                   g_str_equal (language, "fr") ? "Je joue déjà sur 64 cases"
                                                : "I Already Play on 64 Squares");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) tasks = NULL;

  g_test_init (&argc, &argv, NULL);
  if (argc > 1)
    language = argv[1];
  damier_language_init (language);

  g_test_add_func ("/wording/language", test_language);
  g_test_add_func ("/wording/rules-and-steps-are-short", test_lessons);
  tasks = list_tasks ();
  for (guint i = 0; i < tasks->len; i++)
    {
      const DamierTask *task = tasks->pdata[i];
      g_autofree char *brief = g_strconcat ("/wording/two-short-sentences/", task->id, NULL);
      g_autofree char *nameless = g_strconcat ("/wording/no-square-names-yet/", task->id, NULL);

      g_test_add_data_func (brief, task, test_brief);
      if (!task->names_squares)
        g_test_add_data_func (nameless, task, test_nameless);
    }
  return g_test_run ();
}
