/* `moves` and `perft`: what the rules allow in a position. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "rules/fen.h"
#include "rules/notation.h"

/* The count recurses, and no deeper one would ever end. */
#define MAX_DEPTH 64

int
damier_cli_moves (int argc, char **argv)
{
  const DamierCliSyntax syntax = { .takes_variant = TRUE, .takes_fen = TRUE };
  DamierCliSetup setup;
  DamierExit status = damier_cli_parse (&syntax, &argc, argv, &setup);

  if (status != DAMIER_EXIT_OK)
    return status;

  g_autoptr (GArray) moves = damier_rules_list_moves (setup.rules, &setup.position);
  for (guint i = 0; i < moves->len; i++)
    {
      const DamierMove *move = &g_array_index (moves, DamierMove, i);
      DamierPosition after;

      damier_rules_play (setup.rules, &setup.position, move, &after, NULL);

      g_autofree char *text = damier_move_to_string (move, setup.rules, &setup.position);
      g_autofree char *fen = damier_fen_write (setup.rules, &after);
      printf ("%s\t%s\n", text, fen);
    }
  return DAMIER_EXIT_OK;
}

int
damier_cli_perft (int argc, char **argv)
{
  const DamierCliSyntax syntax = { "DEPTH", 1, 1, .takes_variant = TRUE, .takes_fen = TRUE };
  DamierCliSetup setup;
  DamierExit status = damier_cli_parse (&syntax, &argc, argv, &setup);
  guint64 depth;

  if (status != DAMIER_EXIT_OK)
    return status;
  if (!g_ascii_string_to_unsigned (argv[1], 10, 0, MAX_DEPTH, &depth, NULL))
    return damier_cli_fail (DAMIER_EXIT_WRONG_CALL, _ ("The depth must be a number from 0 to %d"),
                            MAX_DEPTH);

  printf ("%" G_GUINT64_FORMAT "\n", setup.rules->perft (&setup.position, (guint) depth));
  return DAMIER_EXIT_OK;
}
