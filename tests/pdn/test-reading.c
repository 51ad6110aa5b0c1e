/* Sound games, as programs, books and people write them. */

#include "pdn/paste.h"
#include "support.h"

#define TWO_ROUTES "[FEN \"B:W6,7,14,15,29:B2\"] "

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "11-15 23-19", "1. 11-15 23-19" },
    { "1) 11-15 23-19 2) 8-11", "1. 11-15 23-19 2. 8-11" },
    { "1 11-15 23-19\n2 8-11", "1. 11-15 23-19 2. 8-11" },
    { "1.\t11 - 15\t23 - 19", "1. 11-15 23-19" },
    { "1. 11-\n15 23x19", "1. 11-15 23-19" },
    { "1. 11-15 1. ... 23-19", "1. 11-15 23-19" },
    { "1. 11-15 1… 23-19", "1. 11-15 23-19" },
    { "1.\u00a011\u201115\u200b 23\u221219", "1. 11-15 23-19" },
    { "1. 11-15 % 22-18\n23-19\x1a", "1. 11-15 {22-18} 23-19" },
    { "1. 11-15(!?) 23-19 ? $14", "1. 11-15!? 23-19? $14" },
    { "1. 11-15* 23-19 *", "1. 11-15 $7 23-19" },
    { "1. 11-15{a}{b}23-19", "1. 11-15 {a b} 23-19" },
    { "1. 11-15 {a {b} c} 23-19", "1. 11-15 {a {b&#125; c} 23-19" },
    { "1. 11-15 {a [%clk 0:01:00] b}", "1. 11-15 {[%clk 0:01:00] a b}" },
    { "1. 11-15 23-19Redresigns.", "1. 11-15 23-19 {Redresigns.}" },
    { "1. 11-15 (the best) 23-19", "1. 11-15 {(the best)} 23-19" },
    { "1. 11-15 (9-13) (9-14 22-18 (22-17))", "1. 11-15 (1. 9-13) (1. 9-14 22-18 (1... 22-17))" },
    { "Club, 12-14 May\n\n1. 11-15", "{Club, 12-14 May} 1. 11-15" },
    { "1. 11-15 1-0 {on time}", "1. 11-15 {on time}" },
    { "/FEN \"W:W18:B1\"/ 1... 18-14", "1... 18-14" },
    { "[FEN \"?:W18:B1\"] 18-14 1-5", "1... 18-14 2. 1-5" },
    { TWO_ROUTES "2x18 14-10", "1. 2x11x18 14-10" },
    { TWO_ROUTES "2x18 29-25 18-23 15-10", "1. 2x9x18 29-25 2. 18-23 15-10" },
    { "[Variant \"stack ’em\"] 22-18 11-15", "1. 22-18 11-15" },
    { "[Variant \"Coast to Coast\"] C3D4 f6-e5", "1. c3-d4 f6-e5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = read_game (cases[i][0]);
      g_autofree char *moves = movetext_of (game);

      g_assert_cmpstr (moves, ==, cases[i][1]);
      assert_round_trip (game);
    }
}

static void
test_tags (void)
{
  static const char *const cases[][2] = {
    { "[ event  \"a\" ]", "a" },
    { "[Event a b]", "a b" },
    { "[Event 'a']", "a" },
    { "[Event «a»]", "a" },
    { "[Event \"a \\\"b\\\"\"]", "a \"b\"" },
    { "[Event \"a \"b\" c\"]", "a \"b\" c" },
    { "[Event \"C:\\games\\\"]", "C:\\games\\" },
    { "[Event \"a]", "a" },
    { "[Event \"R&#233;\"]", "R&#233;" },
    { "[Site \"\"]{between}[Event \"a\"]", "a" },
    { "[Event \"caf\xe9 \x93\xc3\xa9\x94\"]", "café “é”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *pdn = g_strconcat (cases[i][0], "\n1. 11-15 *", NULL);
      g_autoptr (DamierGame) game = read_game (pdn);

      g_assert_cmpstr (damier_game_get_tag (game, "Event"), ==, cases[i][1]);
      assert_round_trip (game);
    }
}

static void
test_results (void)
{
  static const struct
  {
    const char *pdn;
    DamierResult result;
  } cases[] = {
    { "11-15 1-0", DAMIER_RESULT_BLACK_WINS },
    { "11-15 0-2", DAMIER_RESULT_WHITE_WINS },
    { "11-15 1-1", DAMIER_RESULT_DRAW },
    { "11-15 ½–½", DAMIER_RESULT_DRAW },
    { "[Result \"0-0\"] 11-15 0-0", DAMIER_RESULT_NONE },
    { "[Result \"4-6\"] 11-15 0-1", DAMIER_RESULT_WHITE_WINS },
    { "[Result \"0-1\"] 11-15 1-0", DAMIER_RESULT_WHITE_WINS },
    { "[Variant \"Stack'Em\"] 22-18 1-0", DAMIER_RESULT_WHITE_WINS },
    { "[FEN \"W:W18:B1\"] 18-14 1-0", DAMIER_RESULT_BLACK_WINS },
    { "[FEN \"B:W18:B15\"] 15x22 *", DAMIER_RESULT_BLACK_WINS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = read_game (cases[i].pdn);

      g_assert_cmpint (damier_game_get_final_outcome (game).result, ==, cases[i].result);
      assert_round_trip (game);
    }
}

static void
test_boundaries (void)
{
  static const char *const cases[] = {
    "11-15 * 9-13 *",
    "1. 11-15 1-0 1. 9-13 0-1",
    "[Event \"a\"] 11-15 [Event \"b\"] 9-13",
    "1. 11-15 23-19\n\n1. 9-13",
    "[Event \"a\"]\n\n[Event \"b\"]\n9-13",
    "[FEN \"B:W18:B1\"]\n[FEN \"B:W18:B9\"]\n9-13",
    "11-15 *\n\nSecond evening\n\n\xef\xbb\xbf[Event \"b\"]\r9-13\r",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) records = read_string (cases[i]);

      g_assert_cmpuint (records->len, ==, 2);
      assert_outline (((DamierPdnRecord *) records->pdata[1])->game, "1:9-13<");
    }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };
  const char *pdn = "\ufeff[Event \"Été 😀\"]\r\n1. 11-15 *\r\n";

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      char *data = g_convert (i % 2 ? pdn : g_utf8_next_char (pdn), -1, encodings[i / 2], "UTF-8",
                              NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);
      g_autoptr (GBytes) expected = text_of ("[Event \"Été 😀\"]\n1. 11-15 *\n");

      g_assert_true (g_bytes_equal (text, expected));
    }
}

static void
test_paste (void)
{
  static const struct
  {
    const char *pasted;
    const DamierRules *preferred;
    const DamierRules *rules;
    const char *fen;
  } cases[] = {
    { " W:W18:B1\n", NULL, STANDARD, "W:W18:B1" },
    { "\"W:W18:B1\"", STACK_EM, STACK_EM, "W:W18:B1" },
    { "[FEN \"W:W18(b):B1\"]", STANDARD, STACK_EM, "W:W18(b):B1" },
    { "W:W31-33:BK46", STANDARD, INTERNATIONAL, "W:W31,32,33:BK46" },
    { "W:W18:B6", INTERNATIONAL, INTERNATIONAL, "W:W18:B6" },
    { "32-28 19-23 28x19", STANDARD, INTERNATIONAL,
      "B:W19,31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:"
      "B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,20" },
    { "B:Wg8:Bb1", STANDARD, RACE, "B:Wg8:Bb1" },
    { "[FEN \"W:W18:B1\"] 18-14", RACE, STANDARD, "B:W14:B1" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = damier_pdn_from_paste (cases[i].pasted, cases[i].preferred, NULL);
      g_autoptr (GPtrArray) records = read_all (text);
      DamierGame *game = ((DamierPdnRecord *) records->pdata[0])->game;

      g_assert_true (damier_game_get_rules (game) == cases[i].rules);
      assert_position (cases[i].rules, damier_game_get_position (game), cases[i].fen);
    }
  g_assert_null (damier_pdn_from_paste ("B:W18:B18", RACE, &error));
  g_assert_cmpstr (error->message, ==, "Square 18 is named twice");
  g_clear_error (&error);
  g_assert_null (damier_pdn_from_paste ("B:W20-32:B1", STANDARD, &error));
  g_assert_cmpstr (error->message, ==, "There are more than 12 white checkers");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/spellings-of-moves", test_spellings);
  g_test_add_func ("/reading/spellings-of-tags", test_tags);
  g_test_add_func ("/reading/results", test_results);
  g_test_add_func ("/reading/where-a-game-ends", test_boundaries);
  g_test_add_func ("/reading/encodings", test_encodings);
  g_test_add_func ("/reading/pasted-text", test_paste);
  return g_test_run ();
}
