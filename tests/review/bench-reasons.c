/* Reviews games between levels 1 to 3, and fails if more than a tenth of their mistakes and
 * blunders get the general sentence, in any one game.
 *
 * bench-reasons [GAMES [VARIANT [FIRST-SEED]]]; with DAMIER_VERBOSE set it prints every finding. */

#include "support.h"

#define GAMES 18
#define MOST_GENERAL_PERCENT 10

typedef struct
{
  guint faults;
  guint claims[DAMIER_N_CLAIMS];
} Tally;

static void
count_claims (DamierGame *game, Tally *tally)
{
  DamierFinding finding;
  DamierExplanation why;

  for (DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
    if (damier_review_get_finding (game, node, &finding) && finding.grade >= DAMIER_GRADE_MISTAKE)
      {
        damier_finding_explain (&finding, &why);
        tally->faults++;
        tally->claims[why.claim]++;
        if (g_getenv ("DAMIER_VERBOSE") != NULL)
          print_finding (game, node);
      }
}

static gboolean
measure (const DamierRules *rules, guint games, guint32 first_seed)
{
  Tally tally = { 0 };
  guint general;

  for (guint32 seed = first_seed; seed < first_seed + games; seed++)
    {
      g_autoptr (DamierGame) game = play_at_levels (rules, seed, 1 + seed % 3, 1 + seed / 3 % 3);

      review (game, DAMIER_REVIEW_NODES);
      count_claims (game, &tally);
    }

  general = tally.claims[DAMIER_CLAIM_GENERAL];
  g_print ("%s: %u games, %u mistakes and blunders, %u general (%.1f%%)\n ", rules->id, games,
           tally.faults, general, 100.0 * general / MAX (tally.faults, 1));
  for (DamierClaim claim = 0; claim < DAMIER_N_CLAIMS; claim++)
    if (tally.claims[claim] > 0)
      g_print (" %s %u", damier_claim_to_word (claim), tally.claims[claim]);
  g_print ("\n");
  return tally.faults > 0 && 100 * general <= MOST_GENERAL_PERCENT * tally.faults;
}

int
main (int argc, char **argv)
{
  guint games = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : GAMES;
  guint32 first_seed = argc > 3 ? (guint32) g_ascii_strtoull (argv[3], NULL, 10) : 1;
  gboolean passes = TRUE;

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    if (argc <= 2 || g_str_equal (argv[2], (*rules)->id))
      passes = measure (*rules, games, first_seed) && passes;
  return !passes;
}
