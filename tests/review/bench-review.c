/* Times the review of 60 plies of each game, and fails past the limit. The games are careless ones,
 * since mistakes cost the most. The tables are made beforehand. */

#include <time.h>

#include "support.h"

#define PLIES 60
#define GAMES 3
#define NOISE 40
#define LIMIT_SECONDS 10.0

static guint
count_marks (DamierGame *game)
{
  guint count = 0;

  for (DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
    count += damier_review_get_mark (node) != NULL;
  return count;
}

static double
time_review (DamierGame *game, DamierTables *tables)
{
  clock_t start = clock ();
  double seconds;

  review_with_tables (game, tables, DAMIER_REVIEW_NODES);
  seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_print ("%s\t%u plies\t%u marked\t%.2f s of CPU\n", damier_game_get_rules (game)->id, PLIES,
           count_marks (game), seconds);
  return seconds;
}

static double
time_slowest (const DamierRules *rules, const DamierPosition *start, DamierTables *tables)
{
  guint pieces = MIN (damier_tables_get_max_pieces (rules), UNASKED_PIECES);
  double slowest = 0;

  if (pieces > 0)
    damier_tables_make (tables, rules, pieces, NULL, NULL, NULL);
  for (guint32 seed = 1, timed = 0; timed < GAMES; seed++)
    {
      g_autoptr (DamierGame) game = play_carelessly_from (rules, start, seed, PLIES, NOISE);
      double seconds;

      if (damier_game_get_cursor (game)->ply < PLIES)
        continue;
      seconds = time_review (game, tables);
      slowest = MAX (slowest, seconds);
      timed++;
    }
  return slowest;
}

int
main (void)
{
  /* With no capture, the tables must reckon with the count of moves and with repetitions. */
  static const char *const endings[] = { "W:WK29,K30,K31:BK1,K2", "W:WK29,K30,K31:BK1,K2,K3" };
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  gboolean passes = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      DamierPosition start = position_of (&damier_standard_rules, endings[i]);

      g_print ("From %s:\n", endings[i]);
      passes = time_slowest (&damier_standard_rules, &start, tables) <= LIMIT_SECONDS && passes;
    }
  g_print ("From the start:\n");
  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    passes = time_slowest (*rules, &(*rules)->start, tables) <= LIMIT_SECONDS && passes;
  return !passes;
}
