#include "learn/puzzles/theme.h"
#include "rules/fen.h"
#include "rules/notation.h"

#define MAX_PLIES 40

static DamierStory
read_story (const char *game, const char *fen, const char *line)
{
  const DamierRules *rules = damier_rules_find (game);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  DamierMove moves[MAX_PLIES];
  DamierPosition start;
  DamierPosition position;
  DamierStory story;

  g_assert_true (damier_fen_read (rules, fen, &start, NULL, NULL));
  position = start;
  for (guint i = 0; words[i] != NULL; i++)
    {
      DamierPosition before = position;

      g_assert_true (damier_move_parse (&moves[i], rules, words[i]));
      if (!damier_rules_play (rules, &before, &moves[i], &position, NULL))
        g_error ("%s: %s is not legal", fen, words[i]);
    }
  damier_story_read (&story, rules, &start, moves, g_strv_length (words));
  return story;
}

static void
test_lines_are_named (void)
{
  static const char *const cases[][4] = {
    { "standard", "W:W18,K23,K30:B25,K27,K29", "23x32", "blockade" },
    { "standard", "W:WK15:BK20", "15-19 20-16 19x12", "opposition" },
    { "standard", "W:WK3,10,K15:BK16,K23", "15-19 23-18 19x12", "breeches" },
    { "standard", "W:W7,9,K10,32:B18,19,K25,26", "10-15 25-22 15x24", "fork" },
    { "standard", "W:W12,21,25,26,29,30,31:B1,6,7,10,13,14,24", "31-27 24x31 12-8 31x22 25x18x9x2",
      "in-and-out" },
    { "standard", "B:W21,23,25,26,28,29:B2,3,5,6,13,14,16", "6-9 26-22 14-17 21x14 9x18x27",
      "two-for-one" },
    { "standard", "B:W5,18,21,25,26,27,28,29:B1,4,6,8,10,11,13,19",
      "19-24 27x20 11-16 20x11 8x15x22x31", "three-for-two" },
    { "standard", "B:W11,19,29:B8", "8x15x24", "multiple-jump" },
    { "standard", "B:W11,29:B8", "8x15", "hanging-piece" },
    { "standard", "W:WK11,K14,21:BK12,13,K26", "14-18 26-31 18-23 31-26 23x30", "squeeze" },
    { "standard", "W:WK11,12,K24:B4,K28", "11-16 28x19 16x23", "trade" },
    { "standard", "B:W21:B27", "27-31", "crowning" },
    { "standard", "B:W11:B8", "8x15", "hanging-piece" },
    { "stack-em", "W:W22:B1,18(ww)", "22x15", "free-prisoners" },
    { "stack-em", "W:W6(bb):B12", "6-2", "unload" },
    { "stack-em", "W:W22(w):B1,14", "22-18 14x23", NULL },
    { "stack-em", "W:W22,27,32:B1,14", "22-18 14x23 27x18", "sacrifice" },
    { "stack-em", "W:W23(w):B1,K22", "23-18 22x15 18x11", "strong-stack" },
    { "international", "W:W22:B1,28", "22x33", "backward-jump" },
    { "international", "W:WK46:B1,23", "46x14", "flying-king" },
    { "international", "W:W33,42,50:B1,K46", "42-37 46x28x44 50x39", "king-trap" },
    { "international", "W:W23,50:B5,13,22", "23-18 22-27 18x9", "breeches" },
    { "international", "B:W22,25,32,33,34,43:B15,16,19,20,21", "21-27 25x14x23 27x38x29x18x27",
      "majority" },
    { "international", "W:W28,33,36,38,39,41,43,45,47:B8,9,11,12,13,21,26,30",
      "39-34 30x39x48 41-37 48x31 36x27x16x7x18 13x22 28x17", "sent-to-king" },
    { "coast-to-coast", "B:Wa8:Bb1,c1,c2,e4,g6", "b1-d3-f5-h7", "ladder" },
    { "coast-to-coast", "B:Wc2,e4:Bb1,c1,g6", "b1-d3-f5-h7", "opponent-ladder" },
    { "coast-to-coast", "B:Wa8:Bb1,c2,e4,g6", "b1-d3-f5-h7", "straggler" },
    { "coast-to-coast", "B:Wg7,e5:Bh7", "h7-h8-f6-d4", "free-move" },
    { "coast-to-coast", "B:Wb2:BKc3,h7", "c3-a1", "way-back" },
    { "coast-to-coast", "B:Wa8:Bh7", "h7-h8-g7", "crowning" },

    /* Nothing happens, an even trade, and a piece simply lost. */
    { "standard", "B:W21-32:B1-12", "11-15 23-19", NULL },
    { "standard", "B:W21-32:B1-12", "11-15 22-18 15x22 25x18", NULL },
    { "standard", "B:W22:B1,14", "14-18 22x15", NULL },
    { "coast-to-coast", "B:Wa8:Bb1,c2", "b1-d3", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierStory story = read_story (cases[i][0], cases[i][1], cases[i][2]);
      const DamierTheme *theme = damier_theme_recognize (&story);

      if (theme != damier_theme_find (cases[i][3]))
        g_test_fail_printf ("%s %s: %s", cases[i][1], cases[i][2], theme ? theme->id : "no theme");
    }
}

static void
test_detour_is_a_jump_that_gains_nothing (void)
{
  DamierStory story = read_story ("coast-to-coast", "B:Wa8:Bb3,c1,c2,e2,g4", "b3-d1-f3-h5");

  g_assert_cmpuint (story.longest_run.jumps, ==, 3);
  g_assert_cmpuint (story.longest_run.detours, ==, 1);
  g_assert_true (damier_theme_find ("detour")->fits (&story));
}

/* The counts of a story must add up to what the board shows, in any line. */
static void
test_story_agrees_with_the_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint game = 0; game < 60; game++)
    {
      const DamierRules *rules = game % 2 == 0 ? &damier_standard_rules : &damier_stack_em_rules;
      DamierSide side = rules->start.to_move;
      DamierPosition end = rules->start;
      DamierMove line[MAX_PLIES];
      DamierStory story;
      guint length = 0;
      guint removed;

      for (; length < MAX_PLIES && damier_rules_get_movable (rules, &end) != 0; length++)
        {
          g_autoptr (GArray) moves = damier_rules_list_moves (rules, &end);
          DamierPosition before = end;

          line[length] =
              g_array_index (moves, DamierMove, g_rand_int_range (rand, 0, (int) moves->len));
          damier_rules_play (rules, &before, &line[length], &end, NULL);
        }
      damier_story_read (&story, rules, &rules->start, line, length);
      removed = rules->n_checkers - damier_position_count_checkers (&end, damier_opponent (side));
      g_assert_true (damier_position_equal (&story.end, &end));
      g_assert_cmpuint (removed, ==, rules->has_stacks ? story.unloaded : story.taken);
      if (!rules->has_stacks)
        g_assert_cmpint (story.gain, ==, (int) story.taken - (int) story.given);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/themes/lines-are-named", test_lines_are_named);
  g_test_add_func ("/themes/detour-is-a-jump-that-gains-nothing",
                   test_detour_is_a_jump_that_gains_nothing);
  g_test_add_func ("/themes/story-agrees-with-the-board", test_story_agrees_with_the_board);
  return g_test_run ();
}
