/* Times the review of 60 plies of each game, and fails past the limit. The games are careless ones,
 * since mistakes cost the most.
 *
 * With --draws FILE it counts instead the marks in the first drawn games of a PDN file. Between
 * masters, such a game should get few. */

#include <time.h>

#include "pdn/reader.h"
#include "support.h"

#define PLIES 60
#define GAMES 3
#define DRAWS 20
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
time_review (DamierGame *game)
{
  clock_t start = clock ();
  double seconds;

  review (game, DAMIER_REVIEW_NODES);
  seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_print ("%s\t%u plies\t%u marked\t%.2f s of CPU\n", damier_game_get_rules (game)->id, PLIES,
           count_marks (game), seconds);
  return seconds;
}

static int
count_marks_in_draws (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = damier_pdn_load (file, NULL, &error);
  g_autoptr (DamierPdnReader) reader = NULL;
  guint counts[DAMIER_N_GRADES] = { 0 };
  guint games = 0;

  if (text == NULL)
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }
  for (reader = damier_pdn_reader_new (text); games < DRAWS && damier_pdn_reader_has_next (reader);)
    {
      g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);
      DamierGame *game = record != NULL ? record->game : NULL;

      if (record == NULL)
        break;
      if (game == NULL || damier_game_get_final_outcome (game).result != DAMIER_RESULT_DRAW)
        continue;
      review (game, DAMIER_REVIEW_NODES);
      for (DamierNode *node = node_at (game, 1); node != NULL; node = node->first_child)
        counts[damier_review_get_grade (node)]++;
      games++;
    }
  g_print ("%u games: %u moves unmarked, %u inaccuracies, %u mistakes, %u blunders\n", games,
           counts[DAMIER_GRADE_NONE], counts[DAMIER_GRADE_INACCURACY], counts[DAMIER_GRADE_MISTAKE],
           counts[DAMIER_GRADE_BLUNDER]);
  return 0;
}

int
main (int argc, char **argv)
{
  double slowest = 0;

  if (argc > 2 && g_str_equal (argv[1], "--draws"))
    return count_marks_in_draws (argv[2]);

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    for (guint32 seed = 1, timed = 0; timed < GAMES; seed++)
      {
        g_autoptr (DamierGame) game = play_carelessly (*rules, seed, PLIES, NOISE);
        double seconds;

        if (damier_game_get_cursor (game)->ply < PLIES)
          continue;
        seconds = time_review (game);
        slowest = MAX (slowest, seconds);
        timed++;
      }
  return slowest > LIMIT_SECONDS;
}
