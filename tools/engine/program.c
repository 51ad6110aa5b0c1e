#include "program.h"

#include "rules/fen.h"
#include "tool.h"

#include <signal.h>
#include <string.h>

void
program_start (Program *self, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;

  *self = (Program){ .command = command };
  if (g_shell_parse_argv (command, NULL, &argv, &error))
    self->process =
        g_subprocess_newv ((const char *const *) argv,
                           G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  if (self->process == NULL)
    tool_fail ("%s", error->message);

  (void) signal (SIGPIPE, SIG_IGN);
  self->replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
}

void
program_stop (Program *self)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->process), NULL, NULL);
  g_subprocess_wait (self->process, NULL, NULL);
  g_clear_object (&self->replies);
  g_clear_object (&self->process);
}

static GStrv
ask (Program *self, const char *fen, int milliseconds)
{
  g_autofree char *reply = NULL;

  if (g_output_stream_printf (g_subprocess_get_stdin_pipe (self->process), NULL, NULL, NULL,
                              "%s %d\n", fen, milliseconds))
    reply = g_data_input_stream_read_line (self->replies, NULL, NULL, NULL);
  if (reply == NULL || *g_strstrip (reply) == '\0')
    tool_fail ("%s gave no answer to %s", self->command, fen);
  return g_strsplit (reply, " ", -1);
}

static double
find_figure (GStrv words, const char *name)
{
  for (; words[0] != NULL && words[1] != NULL; words++)
    if (strcmp (words[0], name) == 0)
      return g_ascii_strtod (words[1], NULL);
  return 0;
}

gboolean
program_play (Program *self, DamierHistory *history, int milliseconds, int *score)
{
  g_autofree char *fen = damier_fen_write (history->rules, &history->position);
  g_auto (GStrv) words = ask (self, fen, milliseconds);
  DamierNetMoveList moves;
  DamierPosition after;

  history->rules->list_net_moves (&history->position, &moves);
  if (!damier_fen_read (history->rules, words[0], &after, NULL, NULL) ||
      !damier_history_reach (history, &after))
    tool_fail ("%s answered %s to %s, which no move leads to", self->command, words[0], fen);
  if (moves.length == 1)
    return FALSE;

  *score = (int) find_figure (words, "score");
  self->n_moves++;
  self->depth += find_figure (words, "depth");
  self->nodes += find_figure (words, "nodes");
  self->milliseconds += find_figure (words, "ms");
  return TRUE;
}

void
program_print_effort (const Program *self)
{
  guint moves = MAX (self->n_moves, 1);

  g_print ("%s: depth %.1f, %.0f nodes and %.1f ms a move\n", self->command, self->depth / moves,
           self->nodes / moves, self->milliseconds / moves);
}
