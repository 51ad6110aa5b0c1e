#include "config.h"

#include "cli/command.h"
#include "engine/history.h"

#include <glib/gi18n.h>

/* Slow tables are used only once they have been made; if damaged, they are made again. */
static gboolean
find_score (const DamierRules *rules,
            const DamierPosition *position,
            gboolean wants_distance,
            int *score)
{
  g_autoptr (DamierTables) all = damier_tables_new (NULL);
  DamierTables *tables = wants_distance ? damier_tables_get_distances (all) : all;
  guint pieces = damier_squares_count (damier_position_occupied (position));
  DamierHistory history;

  damier_history_start (&history, rules, position);
  if (damier_history_judge (&history, score))
    return TRUE;
  if (damier_tables_cover (rules, position) || damier_tables_were_made (tables, rules, pieces))
    damier_tables_make (tables, rules, pieces, NULL, NULL, NULL);
  return damier_tables_probe (tables, rules, position, score);
}

int
damier_cli_solve (int argc, char **argv)
{
  gboolean is_result_only = FALSE;
  const GOptionEntry entries[] = {
    { "result", 0, 0, G_OPTION_ARG_NONE, &is_result_only, N_ ("Leave out the number of plies") },
    G_OPTION_ENTRY_NULL,
  };
  const DamierCliSyntax syntax = { .takes_variant = TRUE, .takes_fen = TRUE, .options = entries };
  DamierCliSetup setup;
  DamierExit status = damier_cli_parse (&syntax, &argc, argv, &setup);
  int score;

  if (status != DAMIER_EXIT_OK)
    return status;
  if (!setup.has_fen)
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("Give the position to solve with --fen"));

  if (!find_score (setup.rules, &setup.position, !is_result_only, &score))
    g_print ("unknown\n");
  else if (score == 0)
    g_print ("draw\n");
  else if (is_result_only)
    g_print ("%s\n", score > 0 ? "win" : "loss");
  else
    g_print ("%s %u\n", score > 0 ? "win" : "loss", damier_score_get_plies (score));
  return DAMIER_EXIT_OK;
}
