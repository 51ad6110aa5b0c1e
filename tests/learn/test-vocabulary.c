/* No word is used before it is taught, in the language given as the argument. */

#include "support.h"
#include "system/language.h"

/* On all but the smallest boards, a stack shows its numbers from this height. */
#define COUNTED_HEIGHT 4

typedef enum
{
  IN_TEXT,
  IN_SUCCESS,
} Place;

typedef struct
{
  const char *task; /* that teaches it */
  Place place;
  const char *english; /* patterns; NULL where that language has a plain word */
  const char *french;
} Term;

static const Term terms[] = {
  { "standard-steps/first", IN_TEXT, "m[ae]n", "pions?" },
  { "standard-multiple-jumps/double", IN_SUCCESS, "double jump", "rafles?" },
  { "standard-crowning/first", IN_TEXT, "kings?", "dames?" },
  { "standard-crowning/first", IN_TEXT, "crowned|crowning", NULL },
  { "standard-crowning/first", IN_TEXT, "far row", "dernière rangée" },
  { "standard-must-jump/offer", IN_SUCCESS, "trades?", "échang\\w+" },
  { "standard-draws/repeat", IN_TEXT, "draw[ns]?", "nulle(?! part)" },
  { "standard-two-for-one/first", IN_SUCCESS, "shots?", "combinaisons?" },
  { "standard-fork/first", IN_TEXT, "forks?", "fourchettes?" },
  { "standard-breeches/first", IN_TEXT, "breeches", "lunettes?" },
  { "standard-back-row/hold", IN_TEXT, "back row", "rangée du fond" },
  { "standard-back-row/hold", IN_TEXT, "guards?", "gardiens?" },
  { "standard-opposition/men", IN_TEXT, "opposition", "opposition" },
  { "standard-double-corner/shelter", IN_TEXT, "double corners?", "doubles? coins?" },

  { "race-steps/first", IN_TEXT, "m[ae]n", "pions?" },
  { "race-jumps/run", IN_SUCCESS, "runs?", "séries?" },
  { "race-jumps/run", IN_SUCCESS, "ladders?", "échelles?" }, /* for the coach of the short race */
  { "race-crowning/first", IN_TEXT, "kings?", "dames?" },
  { "race-crowning/first", IN_TEXT, "crowned|crowning", NULL },
  { "race-crowning/first", IN_TEXT, "homes?", "maisons?" },
  { "race-crowning/first", IN_TEXT, "free move", "coup gratuit" },
  { "race-passing/pass", IN_TEXT, "pass", "passez" },
  { "race-stalling/go", IN_SUCCESS, "ground", "terrain" },
  { "race-stalling/draw", IN_TEXT, "draw[ns]?", "nulle(?! part)" },
  { "race-ladders/climb", IN_TEXT, "rungs?", "barreaux?" },
  { "race-ladders/climb", IN_TEXT, "rows?", "rangées?" },

  { "stack-em-top/own", IN_TEXT, "stacks?", "piles?" },
  { "stack-em-top/own", IN_SUCCESS, "m[ae]n", NULL },
  { "stack-em-top/own", IN_SUCCESS, "kings?", "dames?" },
  { "stack-em-top/whole", IN_TEXT, "numbers?", "chiffres?" },
  { "stack-em-top/whole", IN_SUCCESS, "prisoners?", "prisonniers?" },
  { "stack-em-prisoners/run", IN_SUCCESS, NULL, "rafles?" },
  { "stack-em-unloading/first", IN_TEXT, "far row", "dernière rangée" },
  { "stack-em-unloading/first", IN_TEXT, "unload\\w*", "décharg\\w+" },
  { "stack-em-draws/repeat", IN_TEXT, "draw[ns]?", "nulle(?! part)" },
  { "stack-em-strong/which", IN_TEXT, "strong", "fortes?" },
  { "stack-em-weak/which", IN_TEXT, "weak", "faibles?" },

  { "international-steps/first", IN_TEXT, "m[ae]n", "pions?" },
  { "international-most/run", IN_SUCCESS, "runs?", "rafles?" },
  { "international-most/most", IN_SUCCESS, NULL, "majoritaires?" },
  { "international-crowning/first", IN_TEXT, "kings?", "dames?" },
  { "international-crowning/first", IN_TEXT, "crowned|crowning", NULL },
  { "international-crowning/first", IN_TEXT, "far row", "dernière rangée" },
  { "international-crowning/fly", IN_TEXT, "diagonals?", NULL },
  { "international-no-choice/offer", IN_SUCCESS, "trades?", "échang\\w+" },
  { "international-draws/repeat", IN_TEXT, "draw[ns]?", "nulle(?! part)" },
  { "international-direct/first", IN_SUCCESS, "shots?", "combinaisons?" },
  { "international-lunette/first", IN_TEXT, "breeches", "lunettes?" },
  { "international-spare-move/first", IN_TEXT, "spare moves?", "temps de repos" },
  { "international-sent-to-king/first", IN_TEXT, NULL, "envoi à dame" },
  { "international-mazette/first", IN_TEXT, "mazette", "mazette" },
  { "international-opposition/face", IN_TEXT, "opposition", "opposition" },
  { "international-long-diagonal/guard", IN_TEXT, "long diagonal", "grande diagonale" },
};

/* Words of the rule book, or of club players, that no lesson teaches. */
static const char *const untaught[] = {
  "stall\\w*|ply|plies|tempo|sacrific\\w+|straggler|blockade",
  "enlis\\w+|demi-coups?|tempo|sacrifi\\w+|traînards?|blocus",
};

static gboolean is_french;

static gboolean
uses (const char *text, const char *pattern)
{
  g_autofree char *word = g_strdup_printf ("\\b(%s)\\b", pattern);

  return g_regex_match_simple (word, text, G_REGEX_CASELESS, 0);
}

static void
add (GPtrArray *script, const char *text)
{
  if (text != NULL && !g_ptr_array_find_with_equal_func (script, text, g_str_equal, NULL))
    g_ptr_array_add (script, g_strdup (text));
}

static void
add_taken (GPtrArray *script, GPtrArray *texts)
{
  for (guint i = 0; i < texts->len; i++)
    add (script, texts->pdata[i]);
  g_ptr_array_unref (texts);
}

/* A lesson's title is read beside its first task's text. */
static void
add_task (GPtrArray *script, const DamierTask *task, const char *title)
{
  g_autofree char *goal = damier_goal_describe (&task->goal);

  add (script, task->text);
  add (script, title);
  add (script, goal);
  add_taken (script, list_help (task));
  add (script, task->success);
}

/* All that a course can say, in the order that a learner can first meet it. */
static GPtrArray *
write_script (const DamierCourse *course)
{
  GPtrArray *script = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < course->lessons->len; i++)
    {
      const DamierLesson *lesson = course->lessons->pdata[i];

      for (guint j = 0; j < lesson->tasks->len; j++)
        add_task (script, lesson->tasks->pdata[j], lesson->title);
      for (guint j = 0; j < lesson->steps->len; j++)
        add (script, g_array_index (lesson->steps, DamierDemoStep, j).text);
      add (script, lesson->title);
      add (script, lesson->invitation);
      add (script, lesson->rule);
    }
  return script;
}

static const char *
find_first_use (const GPtrArray *script, const char *pattern)
{
  for (guint i = 0; i < script->len; i++)
    if (uses (script->pdata[i], pattern))
      return script->pdata[i];
  return NULL;
}

static void
test_course (gconstpointer rules)
{
  g_autoptr (GPtrArray) script = write_script (damier_course_get (rules));
  guint n_terms = 0;

  for (const Term *term = terms; term < terms + G_N_ELEMENTS (terms); term++)
    {
      const DamierTask *task = find_task (term->task);
      const char *pattern = is_french ? term->french : term->english;
      const char *first;

      if (task->rules != rules || pattern == NULL)
        continue;
      n_terms++;
      first = find_first_use (script, pattern);
      if (g_strcmp0 (first, term->place == IN_TEXT ? task->text : task->success) != 0)
        g_test_fail_printf ("“%s” is taught by %s, but first met in: %s", pattern, task->id, first);
    }
  g_assert_cmpuint (n_terms, >, 0);
  g_assert_cmpstr (find_first_use (script, untaught[is_french]), ==, NULL);
}

static gboolean
shows_numbers (const DamierPosition *position)
{
  DamierPiece piece;

  DAMIER_FOR_EACH_SQUARE (square, damier_position_occupied (position))
    if (damier_position_get (position, square, &piece) &&
        1 + piece.guards + piece.prisoners >= COUNTED_HEIGHT)
      return TRUE;
  return FALSE;
}

static void
test_stack_numbers (void)
{
  g_autoptr (GPtrArray) tasks = list_tasks ();
  guint i = 0;

  while (!shows_numbers (&((DamierTask *) tasks->pdata[i])->start))
    g_assert_cmpuint (++i, <, tasks->len);
  g_assert_cmpstr (((DamierTask *) tasks->pdata[i])->id, ==, "stack-em-top/whole");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  is_french = argc > 1 && g_str_equal (argv[1], "fr");
  damier_language_init (is_french ? "fr" : "en");

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autofree char *path = g_strconcat ("/vocabulary/taught-before-used/", (*rules)->id, NULL);

      g_test_add_data_func (path, *rules, test_course);
    }
  g_test_add_func ("/vocabulary/a-stack-s-numbers-are-explained-when-first-seen",
                   test_stack_numbers);
  return g_test_run ();
}
