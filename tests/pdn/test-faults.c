/* What is said of a faulty game, and what is kept of it. */

#include "support.h"

#define SOUND "\n\n[Event \"Sound\"] [GameType \"21\"] 1. 9-13 *"
#define ITALIAN "1. 21-18 10-13 2. 22-19 11-14 3. 18x11 6x22"

typedef struct
{
  const char *name;
  const char *pdn;
  const char *problem; /* the start of the first one's description */
  const char *kept;    /* NULL when there is no game */
} Case;

static const Case faults[] = {
  { "illegal-move", "1. 11-15 22-18\n2. 8-11 18-14 *",
    "Line 2, column 4: 8-11 is not a legal move. You must jump", "1. 11-15 22-18 {2. 8-11 18-14}" },
  { "illegal-in-a-variation", "11-15 (11-18 24-20) 23-19", "Line 1, column 8: 11-18 is not",
    "1. 11-15 {(11-18 24-20)} 23-19" },
  { "columns-count-characters", "11-15\r\n{éé} 23-l9", "Line 2, column 6: “23-l9” cannot be read",
    "1. 11-15 {éé 23-l9}" },
  { "slip-of-the-pen", "11-15 23-19 8-41", "Line 1, column 13: 8-41 names a square that is not",
    "1. 11-15 23-19 {8-41}" },
  { "open-variation", "11-15 (9-13", "Line 1, column 7: This variation is never closed",
    "1. 11-15 (1. 9-13)" },
  { "stray-parenthesis", "11-15 ) 23-19", "Line 1, column 7: This parenthesis closes no",
    "1. 11-15 {) 23-19}" },
  { "open-tag", "[Event \"a\n11-15", "Line 1, column 1: This tag is never closed", "1. 11-15" },
  { "later-set-up", "11-15 /FEN \"B:W18:B1\"/ 1-5", "Line 1, column 7: Damier cannot follow",
    "1. 11-15 {/FEN \"B:W18:B1\"/ 1-5}" },
  { "empty-board", "[FEN \"B:W:B\"] *", "Line 1, column 1: The board is empty", NULL },
};

static const Case notices[] = {
  { "far-row", "[FEN \"W:W1:B9\"] 1-6", "Line 1, column 1: The man on 1 stands", "1... 1-6" },
  { "prose", "1. 11-15 best 23-19", "Line 1, column 10: “best” is kept", "1. 11-15 {best} 23-19" },
  { "twin-tag", "[Site \"a\"][Site \"b\"] 11-15", "Line 1, column 11: The tag Site is given twice",
    "1. 11-15" },
  { "newer", "[DamierFormat \"2\"] 11-15 {[%damier new]}", "Line 1, column 1: A newer version",
    "1. 11-15 {[%damier new]}" },
};

static void
check_case (const Case *self, gboolean is_fault)
{
  g_autofree char *pdn = g_strconcat (self->pdn, SOUND, NULL);
  g_autoptr (GPtrArray) records = read_string (pdn);
  const DamierPdnRecord *record = records->pdata[0];

  g_assert_cmpuint (records->len, ==, 2);
  assert_outline (((DamierPdnRecord *) records->pdata[1])->game, "1:9-13<");
  g_assert_cmpuint (record->problems->len, >, 0);
  g_assert_cmpint (damier_pdn_record_get_fault (record) != NULL, ==, is_fault);

  g_autofree char *problem =
      damier_pdn_problem_describe (&g_array_index (record->problems, DamierPdnProblem, 0));
  assert_mentions (problem, self->problem);

  g_autofree char *kept = record->game != NULL ? movetext_of (record->game) : NULL;
  g_assert_cmpstr (kept, ==, self->kept);
  if (record->game != NULL)
    assert_round_trip (record->game);
}

static void
test_fault (gconstpointer data)
{
  check_case (data, TRUE);
}

static void
test_notice (gconstpointer data)
{
  check_case (data, FALSE);
}

static void
test_what_runs_on (void)
{
  static const struct
  {
    const char *pdn;
    gboolean runs_on;
  } cases[] = {
    { "11-15 23-20 {a} (9-13) 8-11", FALSE },
    { "11-15 (9-12 22-18) 23-19", FALSE },
    { "11-15 {a\n\n9-13", TRUE },
    { "11-15 (9-13\n\n9-14", TRUE },
    { "11-15 23-20 {a\n\n9-13", TRUE },
    { "11-15 23-20 (a\n\n9-13", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) records = read_string (cases[i].pdn);
      const DamierPdnRecord *record = records->pdata[0];

      g_assert_nonnull (damier_pdn_record_get_fault (record));
      g_assert_cmpint (record->runs_on, ==, cases[i].runs_on);
    }
}

static void
test_other_kinds (void)
{
  static const char *const cases[][2] = {
    { "[GameType \"40\"] 32-28", "Frisian draughts" },
    { "[GameType \"25,W,8,8,A0,0\"] c3-d4", "Russian draughts" },
    { "[Variant \"Antidraughts\"] 11-15", "Antidraughts" },
    { "1. 44-38 29-35 2. 50-44 23-29 3. 55-50", "a square 55" },
    { "[FEN \"W:W43-72:B1-30\"]", "a square 72" },
    { "1. c3-d4 b6-a5", "squares have letters" },
    { "1. cd4 ba5 1-0 [Event \"b\"] 1. cd4 ba5", "squares have letters" },
    { ITALIAN, "Italian or Spanish" },
    { "[GameType \"40\"] 32-28 * [Result \"0-1\"] 0-1", "like the game before it" },
    { "[FEN \"W:W72:B1\"] * [FEN \"W:W32:B7\"] 32-25 7-14", "like the game before it" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) records = read_string (cases[i][0]);
      const DamierPdnRecord *last = records->pdata[records->len - 1];

      g_assert_null (last->game);
      assert_mentions (damier_pdn_record_get_fault (last)->cause, "another kind of draughts");
      assert_mentions (damier_pdn_record_get_fault (last)->cause, cases[i][1]);
    }
}

static void
test_standard_among_other_kinds (void)
{
  g_autoptr (GPtrArray) records =
      read_string (ITALIAN " * [Event \"b\"] 9-13 * " ITALIAN " * [FEN \"B:W18:B1\"] *");

  g_assert_nonnull (((DamierPdnRecord *) records->pdata[1])->game);
  g_assert_nonnull (((DamierPdnRecord *) records->pdata[3])->game);
}

static void
test_no_game (void)
{
  static const char *const cases[] = { "", " \n", "Dear Zoé,\nsee you on 12-14 May.", "<html>" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = text_of (cases[i]);
      g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
      g_autoptr (GError) error = NULL;

      g_assert_null (damier_pdn_reader_next (reader, &error));
      g_assert_error (error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_NO_GAME);
    }
}

static void
add_cases (const char *folder, const Case *cases, gsize n_cases, GTestDataFunc test)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strconcat (folder, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("/faults/", faults, G_N_ELEMENTS (faults), test_fault);
  add_cases ("/notices/", notices, G_N_ELEMENTS (notices), test_notice);
  g_test_add_func ("/kinds/others-are-named", test_other_kinds);
  g_test_add_func ("/kinds/standard-among-them-is-read", test_standard_among_other_kinds);
  g_test_add_func ("/faults/what-runs-on", test_what_runs_on);
  g_test_add_func ("/faults/no-game", test_no_game);
  return g_test_run ();
}
