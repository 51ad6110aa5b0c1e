/* A game as the lines of its move list. */

#include "../model/support.h"
#include "play/excerpt.h"
#include "play/score-sheet.h"

/* A line each, after a > for each level of variation. */
static char *
print_sheet (DamierGame *game)
{
  g_autoptr (GArray) sheet = damier_score_sheet_new (game);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sheet->len; i++)
    {
      const DamierSheetLine *line = &g_array_index (sheet, DamierSheetLine, i);

      g_string_append_printf (text, "%.*s%s", (int) line->depth, ">>>>", line->text ?: "");
      for (int column = 0; line->text == NULL && column < 2; column++)
        if (line->moves[column] != NULL)
          damier_move_append (&line->moves[column]->move, STANDARD, NULL,
                              g_string_append_c (text, ' '));
        else
          g_string_append (text, " .");
      g_string_append_c (text, '|');
    }
  return g_string_free (text, FALSE);
}

static void
test_variations_follow_the_move_they_replace (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  DamierNode *first;
  g_autofree char *sheet = NULL;

  damier_game_set_keeps_main_line (game, TRUE);
  play (game, "11-15 23-19 8-11 22-17");
  first = damier_game_get_root (game)->first_child;
  damier_game_set_note (game, first, DAMIER_NOTE_COMMENT, "Best.");
  damier_game_go_to (game, first);
  play (game, "22-18 15x22 25x18");
  damier_game_undo (game);
  play (game, "26x17");
  damier_game_go_to (game, first);
  play (game, "24-20");

  sheet = print_sheet (game);
  g_assert_cmpstr (sheet, ==,
                   " 11-15 .|Best.| . 23-19|> . 22-18|> 15x22 25x18|>> . 26x17|> . 24-20|"
                   " 8-11 22-17|");
}

static guint
count_variations_above (const DamierNode *node)
{
  guint count = 0;

  for (; node->parent != NULL; node = node->parent)
    count += node->parent->first_child != node;
  return count;
}

static void
assert_sheet_is_whole (DamierGame *game)
{
  g_autoptr (GArray) sheet = damier_score_sheet_new (game);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  DamierNode *root = damier_game_get_root (game);

  g_hash_table_add (seen, root);
  for (guint i = 0; i < 2 * sheet->len; i++)
    {
      const DamierSheetLine *line = &g_array_index (sheet, DamierSheetLine, i / 2);
      DamierNode *node = line->moves[i % 2];

      if (node == NULL)
        continue;
      g_assert_true (g_hash_table_contains (seen, node->parent));
      g_assert_true (g_hash_table_add (seen, node));
      g_assert_cmpuint (line->depth, ==, count_variations_above (node));
    }
  for (DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    g_assert_true (g_hash_table_contains (seen, node));
}

static void
test_every_move_is_on_the_sheet_once (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    for (int round = 0; round < 20; round++)
      {
        g_autoptr (DamierGame) game = damier_game_new (*rules, NULL);

        for (int act = 0; act < 200; act++)
          act_at_random (game, rand);
        assert_sheet_is_whole (game);
      }
}

static void
test_an_excerpt_keeps_characters_whole (void)
{
  g_autofree char *cut = damier_excerpt ("Été", 1);
  g_autofree char *whole = damier_excerpt ("Été", 3);

  g_assert_cmpstr (cut, ==, "É…");
  g_assert_cmpstr (whole, ==, "Été");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/variations-follow-the-move-they-replace",
                   test_variations_follow_the_move_they_replace);
  g_test_add_func ("/sheet/every-move-is-on-it-once", test_every_move_is_on_the_sheet_once);
  g_test_add_func ("/excerpt/keeps-characters-whole", test_an_excerpt_keeps_characters_whole);
  return g_test_run ();
}
