/* damier-cli: the rules, the PDN reader and the engine, for scripts. */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>

#include "cli/command.h"
#include "system/language.h"

typedef struct
{
  const char *name;
  int (*run) (int argc, char **argv);
  const char *arguments;
  const char *summary;
} Command;

static const Command commands[] = {
  { "moves", damier_cli_moves, "[--variant V] [--fen F]",
    N_ ("List the legal moves, each with the position after it") },
  { "perft", damier_cli_perft, "DEPTH [--variant V] [--fen F]",
    N_ ("Count the sequences of moves of that length") },
  { "check", damier_cli_check, "FILE…", N_ ("Read PDN files, and sum up each game on a line") },
  { "convert", damier_cli_convert, "FILE",
    N_ ("Write the games of a PDN file as Damier saves them") },
  { "think", damier_cli_think, "[--variant V] [--level N]",
    N_ ("Answer each input line “FEN MILLISECONDS” with a move") },
  { "solve", damier_cli_solve, "[--result] [--variant V] --fen F",
    N_ ("Look up a position in the endgame tables") },
  { "tables", damier_cli_tables, "--pieces N [--variant V]",
    N_ ("Make the endgame tables of up to N pieces") },
  { "review", damier_cli_review, "FILE",
    N_ ("List the faulty moves of each game of a PDN file, and say why") },
  { "opening", damier_cli_opening, "FILE",
    N_ ("Name the ballot and the opening of each game of a PDN file") },
};

static DamierExit
print_usage (FILE *stream, DamierExit status)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    (void) fprintf (stream, "damier-cli %s %s\n    %s\n", commands[i].name, commands[i].arguments,
                    _ (commands[i].summary));
  return status;
}

static int
run (int argc, char **argv)
{
  if (argc == 0)
    return print_usage (stderr, DAMIER_EXIT_WRONG_CALL);
  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h"))
    return print_usage (stdout, DAMIER_EXIT_OK);
  if (g_str_equal (argv[0], "--version"))
    {
      printf ("damier-cli %s\n", DAMIER_VERSION);
      return DAMIER_EXIT_OK;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[0], commands[i].name))
      {
        g_autofree char *name = g_strconcat ("damier-cli ", argv[0], NULL);

        g_set_prgname (name);
        return commands[i].run (argc, argv);
      }
  return print_usage (
      stderr, damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("Unknown command “%s”"), argv[0]));
}

int
main (int argc, char **argv)
{
  /* Past a limit on the size of files, a write then fails as it does on a full disk. */
  (void) signal (SIGXFSZ, SIG_IGN);
  damier_language_init (NULL);

  int status = run (argc - 1, argv + 1);

  /* A script must not take half a file for a whole one. */
  if (fflush (stdout) != 0 || ferror (stdout))
    return damier_cli_fail (DAMIER_EXIT_FAULTY_INPUT, _ ("The output could not be written: %s"),
                            g_strerror (errno));
  return status;
}
