#include "config.h"

#include "cli/command.h"
#include "engine/tables.h"

#include <glib/gi18n.h>

#define NO_PIECES G_MININT
#define MIN_PIECES 2

/* A line for each tenth, which suits a log as well as a terminal. */
static void
print_progress (guint pieces, double share, gpointer data)
{
  int *last = data;
  int percent = (int) (share * 10) * 10;

  if (percent == *last)
    return;
  *last = percent;
  (void) fprintf (stderr, _ ("Endings of %u pieces: %d%%"), pieces, percent);
  (void) fputc ('\n', stderr);
}

static DamierExit
make_tables (const DamierRules *rules, int pieces)
{
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  g_autoptr (GError) error = NULL;
  int most = (int) damier_tables_get_max_pieces (rules);
  int percent = -1;

  if (most == 0)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("The variant “%s” has no endgame tables"),
                            rules->id);
  if (pieces == NO_PIECES)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("Give the number of pieces with --pieces"));
  if (pieces < MIN_PIECES || pieces > most)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL,
                            _ ("The tables of “%s” hold from %d to %d pieces"), rules->id,
                            MIN_PIECES, most);

  if (!damier_tables_make (tables, rules, pieces, print_progress, &percent, &error))
    return damier_cli_fail (DAMIER_EXIT_FAULTY_INPUT, _ ("The tables could not be saved: %s"),
                            error->message);
  return DAMIER_EXIT_OK;
}

int
damier_cli_tables (int argc, char **argv)
{
  int pieces = NO_PIECES;
  const GOptionEntry entries[] = {
    { "pieces", 0, 0, G_OPTION_ARG_INT, &pieces, N_ ("The most pieces on the board"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const DamierCliSyntax syntax = { .takes_variant = TRUE, .options = entries };
  DamierCliSetup setup;
  DamierExit status = damier_cli_parse (&syntax, &argc, argv, &setup);

  if (status != DAMIER_EXIT_OK)
    return status;
  return make_tables (setup.rules, pieces);
}
