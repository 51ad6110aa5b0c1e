/* When the largest endgame tables are offered, and what is said of them. */

#include "play/tables-text.h"
#include "support.h"

static const DamierTablesOffer offer = { .pieces = 6,
                                         .disk_bytes = 150000000,
                                         .memory_bytes = 2000000000,
                                         .minutes = 60 };

static void
test_offered_near_their_size (void)
{
  static const struct
  {
    const char *fen;
    gboolean helps;
  } cases[] = {
    { "B:W30,31:B1,2,3", FALSE },
    { "B:W30,31,32:B1,2,3", TRUE },
    { "B:W29-32:B1-4", TRUE },
    { "B:W29-32:B1-5", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierPosition position = position_of (STANDARD, cases[i].fen);

      g_assert_cmpint (damier_tables_would_help (&offer, &position), ==, cases[i].helps);
    }
}

static void
test_words (void)
{
  static const struct
  {
    DamierTablesStatus status;
    const char *pattern;
    const char *action;
  } cases[] = {
    { { DAMIER_TABLES_ABSENT },
      "*60 min, 2000 MB of memory and 150 MB of disk*",
      "Make the Tables" },
    { { DAMIER_TABLES_MAKING, 0.9999 }, "Making the tables: 99%.*", "Pause" },
    { { DAMIER_TABLES_PARTIAL, 0.425 }, "Paused at 42%. *60 min*", "Resume" },
    { { DAMIER_TABLES_READY, 1, 120000000 }, "*ready, and take 120.0*MB*", NULL },
    { { DAMIER_TABLES_FAILED, 0.5, 1, "The disk is full" }, "The disk is full", "Try Again" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = damier_tables_describe (&offer, &cases[i].status);

      g_assert_true (g_pattern_match_simple (cases[i].pattern, text));
      g_assert_cmpstr (damier_tables_name_action (cases[i].status.state), ==, cases[i].action);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables-text/offered-near-their-size", test_offered_near_their_size);
  g_test_add_func ("/tables-text/says-each-state", test_words);
  return g_test_run ();
}
