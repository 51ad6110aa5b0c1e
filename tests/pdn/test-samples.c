/* Whole files: those in data/, and public archives from the folder that DAMIER_PUBLIC_PDN names. */

#include "support.h"

static void
test_typed (void)
{
  g_autoptr (GDir) folder = g_dir_open (data_path ("typed", NULL), 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autoptr (GPtrArray) records = read_path (data_path ("typed", name));
      const DamierPdnRecord *record = records->pdata[0];
      g_autofree char *summary = summary_of (record->game);

      g_assert_cmpuint (records->len, ==, 1);
      g_assert_cmpuint (record->problems->len, ==, 0);
      g_assert_cmpstr (summary, ==, "14\tblack\tB:W15,23,25,26,28,29,30,31:B1,2,3,4,5,8,11,12");
      g_assert_cmpstr (damier_game_get_tag (record->game, "Event"), ==, "Été au club");
      g_assert_cmpstr (damier_game_get_tag (record->game, "Black"), ==, "Équipe A");
      assert_round_trip (record->game);
    }
  g_assert_cmpuint (count, ==, 18);
}

static void
test_faulty (void)
{
  static const struct
  {
    const char *name;
    const char *fault;
    guint games;
  } cases[] = {
    { "comment-never-closed.pdn", "Line 2, column 10: This comment is never closed", 2 },
    { "jump-after-crowning.pdn", "Line 3, column 6: 11x2x9 is not a legal move. Crowning", 1 },
    { "jump-not-taken.pdn", "Line 2, column 19: 8-11 is not a legal move. You must jump", 2 },
    { "square-named-twice.pdn", "Line 2, column 1: Square 18 is named twice", 1 },
    { "two-routes.pdn", "Line 3, column 4: 2x18 is ambiguous: it can be the route 2x9x18", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) records = read_path (data_path ("faulty", cases[i].name));
      g_autofree char *fault =
          damier_pdn_problem_describe (damier_pdn_record_get_fault (records->pdata[0]));

      assert_mentions (fault, cases[i].fault);
      g_assert_cmpuint (records->len, ==, cases[i].games);
      if (records->len > 1)
        g_assert_null (damier_pdn_record_get_fault (records->pdata[1]));
    }
}

/* NULL, with the test skipped, when it is not there. */
static char *
find_public (const char *name)
{
  const char *folder = g_getenv ("DAMIER_PUBLIC_PDN");
  g_autofree char *path =
      folder != NULL ? g_build_filename (folder, name, NULL)
                     : g_test_build_filename (G_TEST_DIST, "../../shared/data/pdn", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip ("The public archives are not here");
  return NULL;
}

/* The rows of expected.tsv that an archive gives. */
static void
append_rows (GString *rows, const char *file)
{
  g_autofree char *path = find_public (file);
  g_autofree char *name = g_path_get_basename (file);
  g_autoptr (GPtrArray) records = read_path (path);

  for (guint i = 0; i < records->len; i++)
    {
      const DamierPdnRecord *record = records->pdata[i];

      if (record->game == NULL)
        continue;

      g_autofree char *summary = summary_of (record->game);
      g_string_append_printf (rows, "%s\t%u\t%s\t%s\n", name, record->number, summary,
                              damier_pdn_record_get_fault (record) == NULL ? "yes" : "no");
      assert_round_trip (record->game);
    }
}

static void
check_archive (const char *file, const char *table_file)
{
  g_autofree char *path = find_public (table_file);
  g_autofree char *name = g_path_get_basename (file);
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autofree char *table = NULL;
  const char *expected;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  append_rows (rows, file);
  expected = strstr (table, name);
  g_assert_true (g_str_has_prefix (expected, rows->str));
  g_assert_null (strstr (expected + rows->len, name));
}

static void
test_archive (gconstpointer name)
{
  check_archive (name, "expected.tsv");
}

static void
test_international_archive (gconstpointer name)
{
  check_archive (name, "international/expected.tsv");
}

static void
test_international_is_told_by_its_squares (void)
{
  static const char *const rows[][3] = {
    { "[GameType \"20\"] 1. 32-28 2-0", "international", "1\twhite" },
    { "[GameType \"20,W,10,10,N2,0\"] 1. 32-28 0-2", "international", "1\tblack" },
    { "1. 32-28 19-23 2. 28x19 14x23 1-1", "international", "4\tdraw" },
    { "[FEN \"W:W31-50:B1-20\"]", "international", "0\t*" },
    { "[FEN \"W:W32:B18,28\"] 32x12", "international", "1\twhite\tB:W12:B" },
    { "[FEN \"W:W45:B7:H0:F61\"]", "international", "W:W45:B7" },
    { "[FEN \"W:W32:B7:H0:F40\"]", "standard", "W:W32:B7" },
    { "[Variant \"International\"] 32-28", "international", "1\t*" },
    { "[GameType \"Dames 10x10\"][FEN \"W:W32:B7\"]", "international", "0\t*" },
    { "[Variant \"Standard\"][GameType \"20\"] 32-28", "international", "1\t*" },
    { "Club final\n32-28 19-23 28x19 14x23", "international", "4\t*" },
    { "[FEN \"W:W32:B18,28\"] 32-27", "standard", "1\t*" },
    { "[FEN \"W:W32:B7\"]", "standard", "0\t*" },
    { "1. 11-15 23-19", "standard", "2\t*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (DamierGame) game = read_game (rows[i][0]);
      g_autofree char *summary = summary_of (game);

      g_assert_cmpstr (damier_game_get_rules (game)->id, ==, rows[i][1]);
      assert_mentions (summary, rows[i][2]);
      assert_round_trip (game);
    }
}

static void
test_international_faults (void)
{
  static const char *const rows[][2] = {
    { "1. 33-27 19-23", "33-27 is not a legal move. Pieces move diagonally" },
    { "[FEN \"W:W32,35:B18,28,30\"] 35x24", "the man on 32 takes two" },
    { "[FEN \"W:WK47:B14,19,29,31,42\"] 47x36", "47x36 is ambiguous" },
    { "[GameType \"20\"] 1. 32-28 51-46", "not on the board" },
    { "[GameType \"20,W,12,12\"]", "its board is not 10×10" },
    { "[GameType \"20,B\"]", "Black moves first" },
    { "[FEN \"W:W33,33:B1\"]", "Square 33 is named twice" },
    { "[FEN \"B:W20-32:B1\"]", "more than 12 white checkers" },
    { "[FEN \"W:W32:B1\"] 32-27 1-5 27-35", "not on the board" },
    { "[GameType \"20\"][Variant \"Frisian\"] 32-28", "does not play: [Variant \"Frisian\"]" },
    { "[Variant \"International 8x8\"]", "another kind of draughts" },
    { "[GameType \"English\"][Variant \"International\"]", "another kind of draughts" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GPtrArray) records = read_string (rows[i][0]);

      assert_mentions (damier_pdn_record_get_fault (records->pdata[0])->cause, rows[i][1]);
    }
}

/* The first letter of each game's id, and its plies. */
static void
test_games_with_no_tag_are_told_apart (void)
{
  static const char *const rows[][2] = {
    { "32-28 19-23 28x19 14x23\n\n33-28 18-23 39-33\n", "i4 i3 " },
    { "32-28 19-23 28x19 14x23\n11-15 23-19 8-11\n31-27 19-23 33-28", "i4 s3 i3 " },
    { "Game 1\n32-28 19-23\nGame 2\n33-28 18-23\n", "i2 i2 " },
    { "[FEN \"W:W32:B7\"] * [FEN \"W:W45:B7\"] * [FEN \"W:W32:B7\"] * 11-15 * "
      "[FEN \"W:W32:B7\"] *",
      "s0 i0 i0 s1 s0 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GPtrArray) records = read_string (rows[i][0]);
      g_autoptr (GString) found = g_string_new (NULL);

      for (guint j = 0; j < records->len; j++)
        {
          DamierGame *game = ((DamierPdnRecord *) records->pdata[j])->game;

          g_assert_null (damier_pdn_record_get_fault (records->pdata[j]));
          g_string_append_printf (found, "%c%u ", *damier_game_get_rules (game)->id,
                                  damier_game_get_main_line_end (game)->ply);
        }
      g_assert_cmpstr (found->str, ==, rows[i][1]);
    }
}

static void
test_international_is_written_its_own_way (void)
{
  static const char *const rows[][2] = {
    { "32-28 1-0", "[Result \"2-0\"]\n[GameType \"20\"]" },
    { "32-28 0-1", "[Result \"0-2\"]" },
    { "32-28 1/2-1/2", "[Result \"1-1\"]" },
    { "[FEN \"W:W32:B1,18,28\"] 32x23x12", "1. 32x12 *" },
    { "[FEN \"W:WK47:B14,19,29,31,42\"] 47x33x24x13x36", "1. 47x38x24x13x36 *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (DamierGame) game = read_game (rows[i][0]);
      g_autofree char *text = damier_pdn_write (game);

      assert_mentions (text, rows[i][1]);
    }
}

static void
test_openings (void)
{
  g_autofree char *path = find_public ("11_man_english.pdn");

  if (path == NULL)
    return;

  g_autoptr (GPtrArray) records = read_path (path);
  g_assert_cmpuint (records->len, ==, 2400);
  for (guint i = 0; i < records->len; i++)
    g_assert_null (damier_pdn_record_get_fault (records->pdata[i]));
}

static void
test_other_kind (gconstpointer name)
{
  g_autofree char *path = find_public (name);

  if (path == NULL)
    return;

  g_autoptr (GPtrArray) records = read_path (path);
  g_assert_cmpuint (records->len, >, 0);
  for (guint i = 0; i < records->len; i++)
    {
      const DamierPdnRecord *record = records->pdata[i];

      g_assert_null (record->game);
      assert_mentions (damier_pdn_record_get_fault (record)->cause, "another kind of draughts");
    }
}

static void
add_public (const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strconcat ("/public/", name, NULL);

  g_test_add_data_func (path, name, test);
}

int
main (int argc, char **argv)
{
  static const char *const archives[] = { "OCA_2.0.pdn",  "tinsley.pdn", "tricks.pdn",
                                          "beginner.pdn", "bridges.pdn", "goulds.pdn" };
  static const char *const international[] = {
    "international/Cat.B1.pdn", "international/DUTCH96H.pdn",  "international/PWCP_2.pdn",
    "international/kurnik.pdn", "international/schildpad.pdn", "international/wk2003.pdn",
    "other-games/Cat.D1.pdn",   "other-games/candidate95.pdn"
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/one-game-spelled-18-ways", test_typed);
  g_test_add_func ("/samples/faulty", test_faulty);
  g_test_add_func ("/international/is-told-by-its-squares",
                   test_international_is_told_by_its_squares);
  g_test_add_func ("/international/games-with-no-tag-are-told-apart",
                   test_games_with_no_tag_are_told_apart);
  g_test_add_func ("/international/is-written-its-own-way",
                   test_international_is_written_its_own_way);
  g_test_add_func ("/international/faults", test_international_faults);
  g_test_add_func ("/public/openings", test_openings);
  for (gsize i = 0; i < G_N_ELEMENTS (archives); i++)
    add_public (archives[i], test_archive);
  for (gsize i = 0; i < G_N_ELEMENTS (international); i++)
    add_public (international[i], test_international_archive);
  add_public ("other-games/mrcd2006.pdn", test_other_kind);
  return g_test_run ();
}
