/* Proves every puzzle that ships, by exact search: nothing here asks the engine. */

#include "learn/attempt.h"
#include "survey.h"

#define MIN_PUZZLES 200
#define MIN_STANDARD_PUZZLES 600
#define MIN_INTERNATIONAL_PUZZLES 400
#define MIN_PER_THEME 8
#define MIN_AT_EACH_END 12

#define expect(puzzle, condition)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      g_test_fail_printf ("%s: not true: %s", (puzzle)->id, #condition);                           \
  }                                                                                                \
  G_STMT_END

/* Plays that first move, then asks to be shown the rest. Returns the last verdict. */
static DamierVerdict *
play_out (const DamierPuzzle *puzzle, const DamierNetMove *first)
{
  g_autoptr (DamierTask) task = damier_puzzle_pose (puzzle);
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, NULL);
  DamierMove move = damier_rules_find_route (puzzle->rules, &puzzle->start, first);
  DamierVerdict *verdict = damier_attempt_play (attempt, &move, NULL, NULL);

  while (verdict->kind == DAMIER_VERDICT_GO_ON)
    {
      damier_verdict_free (verdict);
      verdict = damier_attempt_play (attempt, NULL, NULL, NULL);
    }
  return verdict;
}

/* Every solution is played as a solver would, and so is one move that fails. */
static void
check_play (const DamierPuzzle *puzzle, const Survey *survey)
{
  gboolean has_missed = FALSE;

  for (guint i = 0; i < survey->choices.length; i++)
    if (survey->solves[i] || !has_missed)
      {
        g_autoptr (DamierVerdict) verdict = play_out (puzzle, &survey->choices.moves[i]);

        expect (puzzle, verdict->kind ==
                            (survey->solves[i] ? DAMIER_VERDICT_SOLVED : DAMIER_VERDICT_MISSED));
        expect (puzzle, verdict->text != NULL && verdict->line->len > 0);
        has_missed |= !survey->solves[i];
      }
}

static void
test_every_puzzle_is_true (gconstpointer rules)
{
  g_autoptr (GArray) puzzles = damier_puzzles_load (rules);
  guint with_two_solutions = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const DamierPuzzle *puzzle = &g_array_index (puzzles, DamierPuzzle, i);
      g_autoptr (Survey) survey = survey_new (puzzle);

      expect (puzzle, !damier_goal_needs_engine (&puzzle->goal));
      expect (puzzle, survey->par == puzzle->goal.moves);
      expect (puzzle, survey_has_real_choice (survey));
      expect (puzzle, survey_shows_theme (survey, puzzle->theme));
      expect (puzzle, survey_gain_lasts (survey, puzzle));
      check_play (puzzle, survey);
      with_two_solutions += survey->n_solutions > 1;
    }
  /* Or else nothing would show that an equally good move is accepted. */
  g_assert_cmpuint (with_two_solutions, >, 0);
}

static guint
get_count (GHashTable *counts, const char *key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));
}

static void
count_one (GHashTable *counts, const char *key)
{
  g_hash_table_insert (counts, (gpointer) key, GUINT_TO_POINTER (get_count (counts, key) + 1));
}

static void
test_set_is_large_and_varied (gconstpointer rules)
{
  g_autoptr (GArray) puzzles = damier_puzzles_load (rules);
  g_autoptr (GHashTable) themes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) grades = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_cmpuint (puzzles->len, >=,
                    rules == &damier_standard_rules        ? MIN_STANDARD_PUZZLES
                    : rules == &damier_international_rules ? MIN_INTERNATIONAL_PUZZLES
                                                           : MIN_PUZZLES);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const DamierPuzzle *puzzle = &g_array_index (puzzles, DamierPuzzle, i);

      count_one (themes, puzzle->theme->id);
      count_one (grades, damier_rating_describe (puzzle->rating));
    }
  g_assert_cmpuint (g_hash_table_size (themes), >=, 7);
  g_assert_cmpuint (g_hash_table_size (grades), ==, 5);
  for (guint i = 0; i < puzzles->len; i++)
    g_assert_cmpuint (get_count (themes, g_array_index (puzzles, DamierPuzzle, i).theme->id), >=,
                      MIN_PER_THEME);
  g_assert_cmpuint (get_count (grades, "Beginner"), >=, MIN_AT_EACH_END);
  g_assert_cmpuint (get_count (grades, "Hard") + get_count (grades, "Club"), >=, MIN_AT_EACH_END);
}

static void
test_ids_follow_from_positions (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autoptr (GArray) puzzles = damier_puzzles_load (*rules);

      for (guint i = 0; i < puzzles->len; i++)
        {
          const DamierPuzzle *puzzle = &g_array_index (puzzles, DamierPuzzle, i);
          DamierPuzzle copy = *puzzle;

          damier_puzzle_identify (&copy);
          g_assert_cmpstr (copy.id, ==, puzzle->id);
          g_assert_true (g_hash_table_add (ids, g_strdup (puzzle->id)));
        }
    }
}

#define GOOD_LINE "0123abcd\ttwo-for-one\t700\tgain\t1\t2\tB:W18,27:B5,10\n"

static void
test_file_is_read_and_written (void)
{
  g_autoptr (GArray) puzzles =
      damier_puzzles_read (&damier_standard_rules, "# a remark\r\n\r\n" GOOD_LINE, NULL);
  g_autoptr (DamierTask) task = damier_puzzle_pose (&g_array_index (puzzles, DamierPuzzle, 0));
  g_autofree char *text = damier_puzzles_write (puzzles);

  g_assert_cmpstr (strchr (text, '\n') + 1, ==, GOOD_LINE);
  g_assert_cmpstr (task->text, ==, "There is something to win here. You have 2 moves.");
}

static void
test_faulty_line_is_named (void)
{
  static const char *const lines[][2] = {
    { "0123abcd\ttwo-for-one\t700", "seven fields" },
    { "0123\ttwo-for-one\t700\tgain\t1\t2\tB:W18:B5", "an id" },
    { "0123abcd\tluck\t700\tgain\t1\t2\tB:W18:B5", "a theme" },
    { "0123abcd\tfork\thard\tgain\t1\t2\tB:W18:B5", "hard" },
    { "0123abcd\tfork\t700\tgood-moves\t1\t2\tB:W18:B5", "a goal" },
    { "0123abcd\tfork\t700\tgain\t1\t20\tB:W18:B5", "20" },
    { "0123abcd\tfork\t700\tgain\t1\t2\tB:W48:B5", "48" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat (GOOD_LINE, lines[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (damier_puzzles_read (&damier_standard_rules, text, &error));
      g_assert_true (g_str_has_prefix (error->message, "line 2: "));
      g_assert_nonnull (strstr (error->message, lines[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autofree char *is_true = g_strdup_printf ("/puzzles/%s/every-one-is-true", (*rules)->id);
      g_autofree char *is_varied = g_strdup_printf ("/puzzles/%s/large-and-varied", (*rules)->id);

      g_test_add_data_func (is_true, *rules, test_every_puzzle_is_true);
      g_test_add_data_func (is_varied, *rules, test_set_is_large_and_varied);
    }
  g_test_add_func ("/puzzles/ids-follow-from-positions", test_ids_follow_from_positions);
  g_test_add_func ("/puzzles/file-is-read-and-written", test_file_is_read_and_written);
  g_test_add_func ("/puzzles/faulty-line-is-named", test_faulty_line_is_named);
  return g_test_run ();
}
