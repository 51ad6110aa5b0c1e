/* Plays each level against the one below, and the first against a beginner. It needs no clock, so
 * its figures are the same everywhere. Arguments, all optional: game, lowest and highest level. */

#include "engine/levels.h"
#include "support.h"

#include <math.h>

#define LEAST_SHARE 0.65
#define LEAST_SHARE_AMONG_DRAWS 0.55
#define BEGINNER_SHARE 0.35

static const guint n_games[DAMIER_N_LEVELS] = { 400, 400, 400, 400, 400, 200, 100, 10 };

/* The top level of Standard and of International draws often, so it takes more games to tell. */
#define GAMES_AMONG_DRAWS 40

static double
report (const DamierRules *rules, guint level, Tally tally)
{
  guint games = tally.wins + tally.draws + tally.losses;
  double share = tally_get_share (tally);
  double variance = (tally.wins + tally.draws / 4.0) / games - share * share;

  g_print ("%s, level %u: +%u =%u -%u, %.0f%% +/- %.0f, %u plies a game, %u lost by C10\n",
           rules->id, level, tally.wins, tally.draws, tally.losses, 100 * share,
           196 * sqrt (variance / games), tally.plies / games, tally.lost_stalls);
  return share;
}

static gboolean
measure (const DamierRules *rules, guint level, DamierTables *tables)
{
  Player player = { { .level = level, .tables = tables } };
  Player below = { { .level = level - 1, .tables = tables },
                   level == 1 ? choose_as_beginner : NULL };
  gboolean has_many_draws =
      (rules == STANDARD || rules == INTERNATIONAL) && level == DAMIER_N_LEVELS;
  guint games = has_many_draws ? GAMES_AMONG_DRAWS : n_games[level - 1];
  double share;

  if (damier_tables_get_max_pieces (rules) > 0)
    damier_tables_make (tables, rules, MIN (damier_tables_get_max_pieces (rules), 5), NULL, NULL,
                        NULL);
  share = report (rules, level, play_match (rules, player, below, games));
  if (level == 1)
    return share <= BEGINNER_SHARE;
  return share >= (has_many_draws ? LEAST_SHARE_AMONG_DRAWS : LEAST_SHARE);
}

static guint
read_level (const char *text)
{
  guint64 level = g_ascii_strtoull (text, NULL, 10);

  return CLAMP (level, 1, DAMIER_N_LEVELS);
}

int
main (int argc, char **argv)
{
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  guint lowest = argc > 2 ? read_level (argv[2]) : 1;
  guint highest = argc > 3 ? read_level (argv[3]) : DAMIER_N_LEVELS;
  gboolean is_met = TRUE;

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    if (argc < 2 || g_str_equal (argv[1], (*rules)->id))
      for (guint level = lowest; level <= highest; level++)
        is_met &= measure (*rules, level, tables);
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
