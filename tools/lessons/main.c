/* For whoever writes lessons: shows their tasks, and finds new positions. */

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "find.h"
#include "learn/reader.h"
#include "learn/task-reader.h"
#include "rules/fen.h"
#include "rules/notation.h"
#include "show.h"

#define USAGE                                                                                      \
  "show FILE… [--id PREFIX]\n"                                                                   \
  "  damier-lessons try GAME FEN GOAL [OPTION…]\n"                                               \
  "  damier-lessons find GAME FEN GOAL --add PIECES [OPTION…]"

typedef struct
{
  char *id;
  char *add;
  char *on;
  int count;
  int moves;
  int tries;
  int seed;
  gboolean waits;
  gboolean calm;
} Options;

static void
show_course (const DamierCourse *course, const char *prefix, DamierTables *tables)
{
  for (guint i = 0; i < course->lessons->len; i++)
    {
      const DamierLesson *lesson = g_ptr_array_index (course->lessons, i);

      for (guint j = 0; j < lesson->tasks->len; j++)
        {
          const DamierTask *task = g_ptr_array_index (lesson->tasks, j);

          if (prefix == NULL || g_str_has_prefix (task->id, prefix))
            show_task (task, tables);
        }
    }
}

static gboolean
show_files (GStrv paths, const Options *options, GError **error)
{
  g_autoptr (DamierReader) reader = damier_reader_new (FALSE);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);

  if (!damier_reader_read_files (reader, paths, error))
    return FALSE;
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    show_course (damier_reader_get_course (reader, *rules), options->id, tables);
  return TRUE;
}

static DamierSquares
read_region (const DamierRules *rules, const char *text)
{
  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", " ", -1);
  DamierSquares region = 0;

  for (GStrv name = names; *name != NULL; name++)
    {
      const char *rest = *name;
      DamierSquare square = damier_square_scan (rules, &rest);

      if (square != DAMIER_NO_SQUARE)
        region |= damier_bit (square);
    }
  return region != 0 ? region : rules->squares;
}

/* From GAME FEN GOAL. A search may start from an empty board, given as "B" or "W". */
static DamierTask *
read_task (GStrv words, const Options *options, GError **error)
{
  const DamierRules *rules = damier_rules_find (words[0]);
  DamierGoal goal = { .count = (guint) options->count, .moves = (guint) options->moves };
  DamierPosition start = { .to_move = *words[1] == 'W' ? DAMIER_WHITE : DAMIER_BLACK };
  DamierTask *task;

  if (rules == NULL || !damier_goal_kind_parse (words[2], &goal.kind) ||
      !damier_goal_needs_moves (&goal))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   "no game “%s” with a goal “%s” to search", words[0], words[2]);
      return NULL;
    }
  if (strlen (words[1]) > 1 && !damier_fen_read (rules, words[1], &start, NULL, error))
    return NULL;

  if (goal.kind == DAMIER_GOAL_STARS)
    goal.squares = read_region (rules, options->on);
  if (goal.kind == DAMIER_GOAL_WIN_ENDING)
    goal.moves = 0;
  task = damier_task_new (rules, &start, &goal);
  task->opponent_waits = options->waits;
  return task;
}

static gboolean
run_on_task (GStrv words, const Options *options, GError **error)
{
  g_autoptr (DamierTask) task = read_task (words, options, error);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  g_auto (GStrv) pieces = options->add != NULL ? g_strsplit (options->add, " ", -1) : NULL;

  if (task != NULL && pieces != NULL)
    find_tasks (&(Search){ task, pieces, read_region (task->rules, options->on),
                           (guint) options->tries, (guint32) options->seed, options->calm });
  else if (task != NULL)
    show_task (task, tables);
  return task != NULL;
}

static gboolean
run (GStrv words, const Options *options, GError **error)
{
  const char *command = words[0] != NULL ? words[0] : "";

  if (g_str_equal (command, "show"))
    return show_files (words + 1, options, error);
  if (g_str_equal (command, options->add != NULL ? "find" : "try") && g_strv_length (words) == 4)
    return run_on_task (words + 1, options, error);
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       "usage:\n  damier-lessons " USAGE);
  return FALSE;
}

int
main (int argc, char **argv)
{
  Options options = { .count = 1, .moves = 2, .tries = 20000, .seed = 1 };
  const GOptionEntry entries[] = {
    { "id", 0, 0, G_OPTION_ARG_STRING, (gpointer) &options.id, "Only tasks whose id starts so",
      "PREFIX" },
    { "count", 0, 0, G_OPTION_ARG_INT, &options.count, "The goal’s count", "N" },
    { "moves", 0, 0, G_OPTION_ARG_INT, &options.moves, "The goal’s limit", "N" },
    { "waits", 0, 0, G_OPTION_ARG_NONE, &options.waits, "The opponent never moves" },
    { "calm", 0, 0, G_OPTION_ARG_NONE, &options.calm, "Nothing can be taken at first" },
    { "add", 0, 0, G_OPTION_ARG_STRING, (gpointer) &options.add, "Such as “b b W wbb”", "PIECES" },
    { "on", 0, 0, G_OPTION_ARG_STRING, (gpointer) &options.on, "Where pieces or stars go",
      "SQUARES" },
    { "tries", 0, 0, G_OPTION_ARG_INT, &options.tries, "How many positions to try", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "For other positions", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (USAGE);
  g_autoptr (GError) error = NULL;

  (void) setlocale (LC_ALL, "C.UTF-8");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || !run (argv + 1, &options, &error))
    g_printerr ("%s\n", error->message);

  g_free (options.id);
  g_free (options.add);
  g_free (options.on);
  return error == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
