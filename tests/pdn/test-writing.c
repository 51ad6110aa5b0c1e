/* What Damier writes is strict PDN 3.0, and reads back as it was. */

#include "model/players.h"
#include "support.h"

/* Pieces of the names and comments that are hardest to keep. */
static const char *const pieces[] = {
  "\"",
  "\\",
  "{",
  "}",
  "[",
  "]",
  "(",
  ")",
  "%",
  "%s",
  "<b>",
  "../",
  "\n",
  "\n\n",
  "\r",
  "\t",
  " ",
  "&#125;",
  "&",
  "[%clk 1]",
  "[%damier cursor]",
  "\n[Event \"x\"]\n",
  "\"]",
  "1-0",
  "*",
  "11-15",
  "é",
  "“",
  "😀",
  "\u00a0",
  "\ufeff",
  "\x01",
  "\x1a",
  "word",
};

static char *
make_text (GRand *rand)
{
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 1, 7); n > 0; n--)
    g_string_append (text, PICK (rand, pieces));
  return g_string_free (text, FALSE);
}

static void
annotate (DamierGame *game, GRand *rand)
{
  static const char *const marks[] = { "!", "?", "!!", "??", "!?", "?!" };
  static const char *const tags[] = { "Event", "Black", "White", "Club_2" };
  DamierNode *node = pick_node (game, rand);
  g_autofree char *text = make_text (rand);
  int dice = g_rand_int_range (rand, 0, 7);

  if (dice < 2)
    damier_game_set_tag (game, PICK (rand, tags), text);
  else if (dice < 4 || node->parent == NULL)
    damier_game_set_note (game, node, DAMIER_NOTE_COMMENT, text);
  else if (dice == 4)
    damier_game_set_note (game, node, DAMIER_NOTE_PREFACE, text);
  else if (dice == 5)
    damier_game_set_note (game, node, DAMIER_NOTE_MARK, PICK (rand, marks));
  else if (g_rand_boolean (rand))
    damier_game_set_note (game, node, DAMIER_NOTE_GLYPHS, "$1 $14");
  else
    damier_game_set_command (game, node, "clk", "0:05:00");
}

/* From the usual set-up, or from some position of a random game. */
static DamierGame *
make_game (const DamierRules *rules, GRand *rand)
{
  g_autoptr (DamierGame) before = damier_game_new (rules, NULL);

  for (int n = g_rand_int_range (rand, -40, 40); n > 0; n--)
    play_at_random (before, rand);

  DamierGame *game = damier_game_new (rules, damier_game_get_position (before));
  damier_game_set_keeps_main_line (game, g_rand_boolean (rand));
  for (int n = g_rand_int_range (rand, 0, 150); n > 0; n--)
    act_at_random (game, rand);
  for (int n = g_rand_int_range (rand, 0, 20); n > 0; n--)
    annotate (game, rand);
  return game;
}

/* The standard's grammar for writers. The race adds hops with a dash, and the pass. */
static GRegex *
make_grammar (const DamierRules *rules)
{
  g_autofree char *pattern = g_strdup_printf (
      "\\A (\\[ [A-Z]\\w* [ ] \" (\\\\\"|[^\"])*+ \" \\] \\n)+ \\n"
      "(?<item> \\s*+ ( (\\d+\\.(\\.\\.)?[ ])? (%s) [!?]*+ | \\$\\d+ | \\{[^}]*+\\}"
      "               | \\( (?&item)++ \\) ) )*+ \\s*+ \\* \\n \\z",
      rules->is_numbered ? "[1-9]\\d? (-[1-9]\\d? | (x[1-9]\\d?)+)"
                         : "[a-h][1-8] (-[a-h][1-8])+ | pass");

  return g_regex_new (pattern, G_REGEX_EXTENDED, 0, NULL);
}

static void
test_random_games (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GRegex) grammar = make_grammar (rules);

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (DamierGame) game = make_game (rules, rand);
      g_autofree char *pdn = damier_pdn_write (game);

      if (!g_regex_match (grammar, pdn, 0, NULL))
        g_error ("This is not strict PDN:\n%s", pdn);
      assert_round_trip (game);
    }
}

/* One game's comment must not swallow the next game, nor start one. */
static void
test_many_in_a_file (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GString) file = g_string_new (NULL);

  for (int i = 0; i < 300; i++)
    {
      DamierGame *game = make_game (damier_rules_all ()[i % 3], rand);
      g_autofree char *pdn = damier_pdn_write (game);

      g_ptr_array_add (games, game);
      g_string_append_printf (file, "%s\n", pdn);
    }

  g_autoptr (GPtrArray) records = read_string (file->str);
  g_assert_cmpuint (records->len, ==, games->len);
  for (guint i = 0; i < games->len; i++)
    {
      const DamierPdnRecord *record = records->pdata[i];

      g_assert_cmpuint (record->problems->len, ==, 0);
      assert_same_game (games->pdata[i], record->game);
    }
}

static void
test_lost_letters (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");
  g_autofree char *replaced = g_strnfill (300, 'x');

  for (char *p = replaced; *p != '\0'; p += strlen ("\ufffd"))
    memcpy (p, "\ufffd", strlen ("\ufffd"));
  damier_game_set_player_name (game, DAMIER_BLACK, replaced);
  assert_round_trip (game);
}

static void
test_format_1 (void)
{
  g_autoptr (GPtrArray) records = read_path (data_path ("format-1.pdn", NULL));
  DamierGame *standard = ((DamierPdnRecord *) records->pdata[0])->game;
  DamierGame *race = ((DamierPdnRecord *) records->pdata[1])->game;
  DamierGame *stack_em = ((DamierPdnRecord *) records->pdata[2])->game;
  const DamierNode *root = damier_game_get_root (standard);
  g_autofree char *clock = damier_node_get_command (root->first_child, "clk");

  assert_outline (standard, "< 1:11-15 2:23-19 3:8-11 2:22-18 3:15x22");
  g_assert_cmpstr (damier_game_get_tag (standard, "Event"), ==, "Finale \"A\" du club");
  g_assert_cmpuint (damier_game_get_level (standard, DAMIER_WHITE), ==, 3);
  g_assert_cmpint (damier_game_get_final_outcome (standard).end, ==, DAMIER_END_RESIGNATION);
  g_assert_cmpstr (root->notes[DAMIER_NOTE_COMMENT], ==, "About the {game}");
  g_assert_cmpstr (root->first_child->notes[DAMIER_NOTE_COMMENT], ==, "Two\nlines");
  g_assert_cmpstr (clock, ==, "0:04:58");
  g_assert_cmpstr (damier_node_get_redo (root->first_child)->notes[DAMIER_NOTE_PREFACE], ==, "Or");

  assert_outline (race, "1:g7-h8-h7<");
  g_assert_true (damier_game_get_ending_undone (race));
  assert_outline (stack_em, "< 1:18x9");
}

static void
test_editable_tags (void)
{
  g_assert_true (damier_pdn_tag_is_editable ("Round_2"));
  g_assert_false (damier_pdn_tag_is_editable ("fen"));
  g_assert_false (damier_pdn_tag_is_editable ("Two words"));
  g_assert_false (damier_pdn_tag_is_editable ("Event\n"));
}

static void
test_what_other_programs_need (void)
{
  g_autoptr (DamierGame) game = read_game ("[White \"Bo\"] {Title} 1. 11-15 {Best} 23-19 *");
  g_autofree char *pdn = damier_pdn_write (game);

  g_assert_true (g_str_has_prefix (pdn, "[Event \"?\"]\n[White \"Bo\"]\n[Black \"?\"]\n"));
  g_assert_true (g_str_has_suffix (pdn, "\n{Title}\n1. 11-15 {Best} 23-19 *\n"));
}

static void
test_moves_alone (void)
{
  g_autoptr (DamierGame) game = read_game (
      "[Black \"Дима \\\"Zoé\\\"\"][Event \"A – Ô\"][DamierWhiteLevel \"3\"]"
      "[FEN \"W:W21,22:B1,2\"] {Start} 1... 22-18! (21-17 1-5 (2-6)) 2. 1-5 $1 18-15 0-1");
  g_autofree char *pdn = damier_pdn_write_moves (game);
  g_autoptr (DamierGame) again = read_game (pdn);
  g_autofree char *expected = summary_of (game);
  g_autofree char *found = summary_of (again);

  g_assert_true (g_str_has_prefix (pdn, "[Event \"A - O\"]\n[Black \"дима 'Zoé'\"]\n[White "));
  g_assert_true (g_str_has_suffix (pdn, "]\n\n1. 22-18 1-5 2. 18-15 0-1\n"));
  g_assert_cmpstr (found, ==, expected);
}

static void
test_plain_tags (void)
{
  g_autoptr (DamierGame) game = damier_game_new (&damier_standard_rules, NULL);
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *saved = NULL;
  g_autofree char *plain = NULL;

  for (gunichar c = 0xa0; c < 0x3000; c++)
    g_string_append_unichar (all, c);
  damier_game_set_tag (game, "Event", "Cup – final — “A” l’été ‑ 1−0");
  damier_game_set_tag (game, "Site", all->str);
  saved = damier_pdn_write (game);
  plain = damier_pdn_write_moves (game);
  g_assert_true (g_str_has_prefix (saved, "[Event \"Cup – final — “A” l’été ‑ 1−0\"]"));
  g_assert_true (g_str_has_prefix (plain, "[Event \"Cup - final -- 'A' l'été - 1-0\"]"));
  g_assert_null (strpbrk (plain, "\x93\x94\\"));
}

static void
test_odd_result (void)
{
  g_autoptr (DamierGame) game = read_game ("[Result \"1/2\x0f-x1/2\"] 1. 11-15 *");

  assert_round_trip (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("random-games-come-back", test_random_games);
  g_test_add_func ("/writing/many-in-a-file", test_many_in_a_file);
  g_test_add_func ("/writing/lost-letters-are-still-text", test_lost_letters);
  g_test_add_func ("/writing/an-odd-result-means-the-same-once-escaped", test_odd_result);
  g_test_add_func ("/writing/format-1-still-opens", test_format_1);
  g_test_add_func ("/writing/editable-tags", test_editable_tags);
  g_test_add_func ("/writing/what-other-programs-need", test_what_other_programs_need);
  g_test_add_func ("/writing/moves-alone", test_moves_alone);
  g_test_add_func ("/writing/plain-tags", test_plain_tags);
  return g_test_run ();
}
