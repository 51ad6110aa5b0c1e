/* What is said of a game's date, and what its tag becomes. */

#include "play/date-text.h"

static const DamierDateHabits habits = { FALSE, { 2027, 3, 1 } };

static void
test_texts (void)
{
  /* Typed; in a list; as a tag; under the entry. */
  static const char *const cases[][4] = {
    { "25 déc. 2026", "2026-12-25", "2026.12.25", "Understood as 25 December 2026" },
    { "1946", "1946", "1946.??.??", "Understood as 1946" },
    { "8/1946", "August 1946", "1946.08.??", "Understood as August 1946" },
    { "1/4/1987", "1 April 1987 (written “1/4/1987”)", "1987.04.01", "Understood as 1 April 1987" },
    { "Dec 25", "25 December", "2026.12.25", "Understood as 25 December 2026" },
    { "Summer 1946", "Summer 1946", "Summer 1946", "Kept as typed, and sorted under 1946" },
    { "soon", "soon", "soon", "Kept as typed, but not understood as a date" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierDateReadings readings = damier_date_read_typed (cases[i][0], &habits);
      g_autofree char *listed = damier_date_text_for_list (cases[i][0], &habits);
      g_autofree char *tag = damier_date_text_for_tag (cases[i][0], &readings);
      g_autofree char *meaning = damier_date_text_explain (&readings);

      g_assert_cmpstr (listed, ==, cases[i][1]);
      g_assert_cmpstr (tag, ==, cases[i][2]);
      g_assert_cmpstr (meaning, ==, cases[i][3]);
    }
  g_assert_null (damier_date_text_for_tag ("", &(DamierDateReadings){ 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/date-text/in-a-list-a-tag-and-a-sentence", test_texts);
  return g_test_run ();
}
