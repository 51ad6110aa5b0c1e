/* The cost of using Standard's tables of six pieces: time for a probe, for a search that reaches
 * them and for the slowest moves within them, and the memory that they add. It is skipped unless
 * the user's cache has them. */

#include "engine/levels.h"
#include "support.h"

#include <stdio.h>

#define MAX_ADDED_MIB 64

/* The most that the process has held. */
static double
read_mib (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

static void
time_probes (DamierTables *tables)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree DamierPosition *positions = g_new (DamierPosition, 20000);

  for (guint i = 0; i < 20000; i++)
    positions[i] = scatter_pieces (rand, 6);
  for (guint round = 0; round < 2; round++)
    {
      double start = read_seconds ();
      int score;

      for (guint i = 0; i < 20000; i++)
        g_assert_true (damier_tables_probe (tables, STANDARD, &positions[i], &score));
      g_print ("a probe, %s: %.2f microseconds\n", round == 0 ? "at random" : "again",
               (read_seconds () - start) * 1e6 / 20000);
    }
}

static void
time_move (DamierTables *tables, const char *name, const char *fen, DamierQuestion question)
{
  DamierHistory history = history_of (STANDARD, fen, NULL);
  double start = read_seconds ();
  g_autoptr (DamierAnswer) answer = NULL;

  question.tables = tables;
  answer = ask (&history, question);
  g_print ("%s: %.2f s, depth %u, score %d\n", name, read_seconds () - start, answer->depth,
           answer->lines[0].score);
}

static void
time_moves (DamierTables *tables)
{
  static const char *const eight = "B:W20,21,27,K10:B3,12,13,K26";
  static const char *const slowest[][2] = {
    { "3 kings against 2", "B:WK1,K5:BK29,K30,K31" },
    { "4 kings against 2", "B:WK1,K5:BK29,K30,K31,K32" },
    { "3 kings against 2 and a man", "B:WK4,K5,29:BK7,K17,K24" },
    { "3 kings against 3", "B:WK1,K2,K3:BK14,K15,K19" },
  };
  DamierQuestion question = { .level = DAMIER_N_LEVELS };

  time_move (damier_tables_get_distances (tables), "8 pieces, with tables of 4", eight, question);
  time_move (tables, "8 pieces, with tables of 6", eight, question);
  for (gsize i = 0; i < G_N_ELEMENTS (slowest); i++)
    for (guint round = 0; round < 2; round++)
      time_move (tables, round == 0 ? slowest[i][0] : "  again", slowest[i][1], question);
}

int
main (void)
{
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  double before;
  double start;

  g_assert_true (damier_tables_make (tables, STANDARD, 4, NULL, NULL, NULL));
  time_move (tables, "4 pieces", "B:W30,32:B1,23", (DamierQuestion){ .level = DAMIER_N_LEVELS });
  before = read_mib ();
  start = read_seconds ();
  if (!damier_tables_were_made (tables, STANDARD, 6))
    {
      g_print ("Run damier-cli tables --pieces 6 first\n");
      return 77;
    }
  g_assert_true (damier_tables_make (tables, STANDARD, 6, NULL, NULL, NULL));
  g_print ("checking the files: %.2f s\n", read_seconds () - start);

  time_probes (tables);
  g_print ("memory added by probes: %.0f MiB\n", read_mib () - before);
  time_moves (tables);
  g_print ("memory added in all: %.0f MiB\n", read_mib () - before);
  return read_mib () - before > MAX_ADDED_MIB;
}
