#include "config.h"

#include "cli/command.h"
#include "engine/score.h"
#include "engine/tables.h"

#include <glib/gi18n.h>

int
damier_cli_solve (int argc, char **argv)
{
  const DamierCliSyntax syntax = { .takes_fen = TRUE };
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  DamierCliSetup setup;
  DamierExit status = damier_cli_parse (&syntax, &argc, argv, &setup);
  DamierNetMoveList moves;
  int score;

  if (status != DAMIER_EXIT_OK)
    return status;
  if (!setup.has_fen)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("Give the position to solve with --fen"));

  if (damier_tables_cover (setup.rules, &setup.position))
    damier_tables_load (tables, setup.rules, NULL);

  setup.rules->list_net_moves (&setup.position, &moves);
  if (moves.length == 0)
    g_print ("loss 0\n");
  else if (!damier_tables_probe (tables, setup.rules, &setup.position, &score))
    g_print ("unknown\n");
  else if (score == 0)
    g_print ("draw\n");
  else
    g_print ("%s %u\n", score > 0 ? "win" : "loss", damier_score_get_plies (score));
  return DAMIER_EXIT_OK;
}
