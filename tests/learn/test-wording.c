/* What the course says, in the language given as the argument. */

#include "support.h"
#include "system/language.h"

#define MAX_SENTENCES 2
#define MAX_WORDS_IN_A_SENTENCE 25

#define SENTENCE_END "[.!?]\\s+"
#define WORD "[\\w’-]+"
#define SQUARE_NUMBER "(?<!\\d)([1-9]|[12]\\d|3[0-2])(?!\\d)"
#define SQUARE_NAME "\\b[a-h][1-8]\\b"

static const char *language = "en";

static guint
count_matches (const char *pattern, const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, 0, 0);

  return g_strv_length (parts) - 1;
}

static void
check_brief (const DamierTask *task, const char *text)
{
  g_auto (GStrv) sentences = g_regex_split_simple (SENTENCE_END, text, 0, 0);

  if (g_strv_length (sentences) > MAX_SENTENCES)
    g_test_fail_printf ("%s has too many sentences: %s", task->id, text);
  for (GStrv sentence = sentences; *sentence != NULL; sentence++)
    if (count_matches (WORD, *sentence) > MAX_WORDS_IN_A_SENTENCE)
      g_test_fail_printf ("%s has a long sentence: %s", task->id, *sentence);
}

static void
test_brief (gconstpointer data)
{
  const DamierTask *task = data;

  check_brief (task, task->text);
  for (guint i = 0; i < task->tips->len; i++)
    check_brief (task, g_array_index (task->tips, DamierTip, i).text);
}

static void
check_nameless (const DamierTask *task, const char *text)
{
  if (text != NULL &&
      g_regex_match_simple (task->rules->is_numbered ? SQUARE_NUMBER : SQUARE_NAME, text, 0, 0))
    g_test_fail_printf ("%s names a square too early: %s", task->id, text);
}

static void
check_nameless_hints (const DamierTask *task)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, get_tables ());

  for (DamierHintStep step = DAMIER_HINT_IDEA; step <= DAMIER_HINT_MOVE; step++)
    {
      g_autoptr (DamierHint) hint = damier_attempt_hint (attempt, NULL, NULL);

      check_nameless (task, hint->text);
    }
}

/* Every try from one square to another, of which most are refused. */
static void
check_nameless_refusals (const DamierTask *task)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, NULL);

  DAMIER_FOR_EACH_SQUARE (from, damier_position_occupied (&task->start))
    DAMIER_FOR_EACH_SQUARE (to, task->rules->squares)
      {
        g_autoptr (DamierVerdict) verdict = NULL;
        DamierRefusal refusal;

        if (damier_rules_play (task->rules, &task->start, &(DamierMove){ 2, { from, to } }, NULL,
                               &refusal))
          continue;
        verdict = damier_attempt_refuse (attempt, &refusal);
        g_assert_nonnull (verdict->text);
        check_nameless (task, verdict->text);
      }
}

static void
test_nameless (gconstpointer data)
{
  const DamierTask *task = data;

  check_nameless (task, task->text);
  check_nameless (task, task->success);
  for (guint i = 0; i < task->remarks->len; i++)
    check_nameless (task, g_array_index (task->remarks, DamierRemark, i).text);
  for (guint i = 0; i < task->tips->len; i++)
    check_nameless (task, g_array_index (task->tips, DamierTip, i).text);
  check_nameless_hints (task);
  check_nameless_refusals (task);
}

static void
test_language (void)
{
  g_assert_cmpstr (damier_lesson_find ("standard-king")->title, ==,
                   g_str_equal (language, "fr") ? "La dame" : "The king");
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
