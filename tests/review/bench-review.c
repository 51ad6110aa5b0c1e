/* Times the review of 60 plies of each game, and fails past the limit. The games are careless ones,
 * since mistakes cost the most. With --verbose it prints every finding. */

#include <time.h>

#include "learn/review/claim.h"
#include "support.h"

#define PLIES 60
#define GAMES 3
#define NOISE 40
#define LIMIT_SECONDS 10.0

static guint
count_findings (DamierGame *game, gboolean prints)
{
  DamierFinding finding;
  guint count = 0;

  for (DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
    if (damier_review_get_finding (game, node, &finding))
      {
        DamierClaim claim = damier_claim_find (&finding);
        g_autofree char *sentence = damier_claim_describe (&claim, finding.position.to_move);
        g_autofree char *fen = damier_fen_write (finding.rules, &finding.position);
        g_autofree char *move = damier_move_to_string (&node->move, finding.rules);

        if (prints)
          g_print ("  %s %s %s\n    %s (%s)\n", fen, move, node->notes[DAMIER_NOTE_COMMANDS],
                   sentence, claim.theme != NULL ? claim.theme : "no theme");
        count++;
      }
  return count;
}

static double
time_review (DamierGame *game, gboolean prints)
{
  clock_t start = clock ();
  double seconds;

  review (game, DAMIER_REVIEW_NODES);
  seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_print ("%s\t%u plies\t%u marked\t%.2f s of CPU\n", damier_game_get_rules (game)->id, PLIES,
           count_findings (game, prints), seconds);
  return seconds;
}

int
main (int argc, char **argv)
{
  gboolean prints = argc > 1 && g_str_equal (argv[1], "--verbose");
  double slowest = 0;

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    for (guint32 seed = 1, timed = 0; timed < GAMES; seed++)
      {
        g_autoptr (DamierGame) game = play_carelessly (*rules, seed, PLIES, NOISE);
        double seconds;

        if (damier_game_get_cursor (game)->ply < PLIES)
          continue;
        seconds = time_review (game, prints);
        slowest = MAX (slowest, seconds);
        timed++;
      }
  return slowest > LIMIT_SECONDS;
}
