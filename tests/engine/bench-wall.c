/* The race's top level against a waller, who lets go at moves spread from the first to the last
 * that C10 leaves him. It needs no clock. Optional argument: the number of games. */

#include "engine/levels.h"
#include "waller.h"

#define LEAST_SHARE 0.9
#define N_GAMES 30
#define LONGEST_HOLD 70

int
main (int argc, char **argv)
{
  static const char *const results[] = { "lost", "drawn", "won" };
  guint games = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : N_GAMES;
  Tally tally = { 0 };

  g_assert_cmpuint (games, >, 0);
  for (guint game = 0; game < games; game++)
    {
      Player master = { { .level = DAMIER_N_LEVELS, .seed = game } };
      guint held_moves = (game + 1) * LONGEST_HOLD / games;
      int result = race_against_wall (master, (Waller){ game % 2, held_moves }, &tally.plies);

      g_print ("held for %u moves: %s\n", held_moves, results[result + 1]);
      tally_count (&tally, result);
    }
  g_print ("+%u =%u -%u, %.0f%%, %u plies a game\n", tally.wins, tally.draws, tally.losses,
           100 * tally_get_share (tally), tally.plies / games);
  return tally_get_share (tally) >= LEAST_SHARE ? EXIT_SUCCESS : EXIT_FAILURE;
}
