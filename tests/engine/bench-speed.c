/* Along one game at the top level: nodes a second and the slowest move, by CPU time. Then the time
 * to solve the endgames, and the most memory that the process has held. */

#include "engine/endgames.h"
#include "engine/levels.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define STANDARD_TARGET 5e6
#define INTERNATIONAL_TARGET 4e6
#define MAX_SECONDS 2
#define MAX_MEBIBYTES 64

static gboolean
measure_game (DamierEngine *engine, const DamierRules *rules, DamierTables *tables)
{
  DamierHistory history = history_of (rules, NULL, NULL);
  double seconds = 0;
  double slowest = 0;
  double nodes = 0;
  int score;

  while (!damier_history_judge (&history, &score))
    {
      DamierQuestion question = { .level = DAMIER_N_LEVELS, .tables = tables };
      g_autoptr (DamierAnswer) answer = NULL;
      double taken = -read_seconds ();

      damier_history_pose (&history, &question);
      answer = damier_engine_search (engine, &question);
      taken += read_seconds ();
      seconds += taken;
      slowest = MAX (slowest, taken);
      nodes += (double) answer->nodes;
      damier_history_play (&history, &answer->lines[0].moves[0]);
    }
  g_print ("%s: %.1f million nodes a second, %.2f s for the slowest move\n", rules->id,
           nodes / seconds / 1e6, slowest);
  return slowest <= MAX_SECONDS && (rules != STANDARD || nodes / seconds >= STANDARD_TARGET) &&
         (rules != INTERNATIONAL || nodes / seconds >= INTERNATIONAL_TARGET);
}

static DamierTables *
solve_endgames (void)
{
  g_autofree char *folder = g_dir_make_tmp ("damier-XXXXXX", NULL);
  g_autofree char *path =
      g_build_filename (folder, damier_endgames_find (STANDARD)->sets[0].cache_name, NULL);
  DamierTables *tables = damier_tables_new (folder);
  double start = read_seconds ();

  damier_tables_load (tables, STANDARD, NULL);
  g_print ("endgames: solved in %.1f s\n", read_seconds () - start);
  g_remove (path);
  g_rmdir (folder);
  return tables;
}

int
main (void)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_LARGE);
  g_autoptr (DamierTables) tables = solve_endgames ();
  gboolean is_met = TRUE;
  struct rusage usage;

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    is_met &= measure_game (engine, *rules, tables);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("memory: %ld MiB at most\n", usage.ru_maxrss / 1024);
  return is_met && usage.ru_maxrss / 1024 < MAX_MEBIBYTES ? EXIT_SUCCESS : EXIT_FAILURE;
}
