#include "config.h"

#include "cli/command.h"
#include "engine/history.h"
#include "engine/levels.h"
#include "engine/searcher.h"
#include "rules/fen.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define NO_LEVEL G_MININT

/* Enough to vary a plain count's choice among equal moves, and no more. */
#define PLAIN_NOISE 5

typedef struct
{
  int level;
  int seed;
  int depth;
  gint64 nodes;
  int threads;
  gboolean is_plain;
  gboolean counts_cpu_time;
  char *network;
} Options;

typedef struct
{
  DamierEngine *engine;
  DamierQuestion question; /* what the options say */
  DamierHistory history;   /* up to the last answer */
  gboolean has_history;
} Thinker;

/* Splits "FEN MILLISECONDS". */
static gboolean
parse_line (const DamierRules *rules,
            char *line,
            DamierPosition *position,
            guint *ms,
            GError **error)
{
  char *space = strrchr (g_strdelimit (line, "\t", ' '), ' ');
  guint64 number;

  if (space == NULL || !g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT, &number, NULL))
    {
      g_set_error_literal (error, DAMIER_SETUP_ERROR, DAMIER_SETUP_ERROR_SYNTAX,
                           _ ("Expected a position, then a number of milliseconds"));
      return FALSE;
    }
  *space = '\0';
  *ms = MAX (number, 1);
  return damier_fen_read (rules, line, position, NULL, error);
}

/* The protocol has no games: a position that follows from the last answer continues one. */
static void
follow_game (Thinker *self, const DamierPosition *position)
{
  gboolean follows =
      self->has_history && (damier_position_equal (&self->history.position, position) ||
                            damier_history_reach (&self->history, position));

  if (!follows || damier_rules_count_plies_left (self->question.rules, &self->history.stall) == 0)
    damier_history_start (&self->history, self->question.rules, position);
  self->has_history = TRUE;
}

static DamierAnswer *
search (Thinker *self, guint milliseconds)
{
  DamierQuestion question = self->question;
  DamierNetMoveList moves;

  damier_history_pose (&self->history, &question);
  question.milliseconds = milliseconds;
  question.rules->list_net_moves (&question.position, &moves);
  if (moves.length == 1)
    question.depth = 1;
  if (question.tables != NULL)
    damier_tables_prepare (question.tables, question.rules, &question.position);
  return damier_engine_search (self->engine, &question);
}

static void
answer (Thinker *self, const DamierPosition *position, guint milliseconds)
{
  gint64 start = damier_question_read_clock (&self->question);
  g_autoptr (DamierAnswer) found = NULL;
  g_autofree char *fen = NULL;

  follow_game (self, position);
  found = search (self, milliseconds);
  if (found->n_lines == 0)
    {
      g_print ("none\n");
      return;
    }

  damier_history_play (&self->history, &found->lines[0].moves[0]);
  fen = damier_fen_write (self->history.rules, &self->history.position);
  g_print ("%s depth %u nodes %" G_GUINT64_FORMAT " score %d ms %d\n", fen, found->depth,
           found->nodes, found->lines[0].score,
           (int) ((damier_question_read_clock (&self->question) - start + 500) / 1000));
}

/* A faulty line is answered too, so that a program waiting on the pipe stays in step. */
static DamierExit
answer_lines (Thinker *self)
{
  DamierExit status = DAMIER_EXIT_OK;
  char *line = NULL;
  size_t size = 0;

  for (guint number = 1; getline (&line, &size, stdin) >= 0; number++)
    {
      g_autoptr (GError) error = NULL;
      DamierPosition position;
      guint milliseconds;

      if (*g_strstrip (line) == '\0')
        continue;
      if (parse_line (self->question.rules, line, &position, &milliseconds, &error))
        answer (self, &position, milliseconds);
      else
        {
          status =
              damier_cli_fail (DAMIER_EXIT_FAULTY_INPUT, _ ("Line %u: %s"), number, error->message);
          g_print ("none\n");
        }
      (void) fflush (stdout);
    }
  free (line);
  return status;
}

/* The engine takes its memory now, and not out of the first move's time. */
static void
warm_up (Thinker *self)
{
  DamierQuestion question = self->question;

  question.position = question.rules->start;
  question.depth = 1;
  damier_answer_free (damier_engine_search (self->engine, &question));
}

static DamierExit
think (const DamierRules *rules, const Options *options, const DamierNetwork *network)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_LARGE);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  Thinker self = {
    .engine = engine,
    .question = {
      .rules = rules,
      .level = MAX (options->level, 0),
      .noise = options->is_plain ? PLAIN_NOISE : 0,
      .seed = options->seed,
      .depth = options->depth,
      .nodes = options->nodes,
      .threads = options->threads,
      .counts_cpu_time = options->counts_cpu_time,
      .is_exhaustive = options->is_plain,
      .is_plain = options->is_plain,
      .keeps_memory = options->level == NO_LEVEL,
      .is_ruthless = options->level == NO_LEVEL,
      .tables = options->is_plain ? NULL : tables,
      .network = network,
    },
  };

  warm_up (&self);
  return answer_lines (&self);
}

static DamierExit
check_and_think (const DamierRules *rules, const Options *options)
{
  g_autoptr (DamierNetwork) network = NULL;
  g_autoptr (GError) error = NULL;

  if (options->level != NO_LEVEL && (options->level < 1 || options->level > DAMIER_N_LEVELS))
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("The level must be from 1 to %d"),
                            DAMIER_N_LEVELS);
  if (options->depth < 0 || options->nodes < 0)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("A limit cannot be negative"));
  if (options->threads < 1 || options->threads > DAMIER_MAX_THREADS)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL,
                            _ ("The number of threads must be from 1 to %d"), DAMIER_MAX_THREADS);
  if (options->threads > 1 && options->level != NO_LEVEL)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("A level plays on one thread"));

  if (options->network != NULL)
    network = damier_network_read (options->network, damier_searcher_find (rules)->shape, &error);
  if (error != NULL)
    return damier_cli_fail (DAMIER_EXIT_FAULTY_INPUT, "%s", error->message);
  return think (rules, options, network);
}

int
damier_cli_think (int argc, char **argv)
{
  Options options = { .level = NO_LEVEL, .seed = (int) g_random_int (), .threads = 1 };
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_INT, &options.level, N_ ("Play at a level from 1 to 8"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options.seed, N_ ("Make a level’s choices repeatable"),
      "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &options.depth, N_ ("Search this many plies at most"), "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT64, &options.nodes, N_ ("Search this many positions at most"),
      "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options.threads, N_ ("Search on this many threads"),
      "N" },
    { "plain", 0, 0, G_OPTION_ARG_NONE, &options.is_plain,
      N_ ("Search every line, counting only material or distance") },
    { "cpu-time", 0, 0, G_OPTION_ARG_NONE, &options.counts_cpu_time,
      N_ ("Count processor time, not time on the clock") },
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &options.network,
      N_ ("Evaluate with the weights in this file"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const DamierCliSyntax syntax = { .takes_variant = TRUE, .options = entries };
  DamierCliSetup setup;
  DamierExit status = damier_cli_parse (&syntax, &argc, argv, &setup);

  if (status == DAMIER_EXIT_OK)
    status = check_and_think (setup.rules, &options);
  g_free (options.network);
  return status;
}
