/* Which moments of a review make its story. */

#include "learn/reasons/outlook.h"
#include "learn/reasons/replay.h"
#include "learn/review/moments.h"
#include "learn/review/variations.h"
#include "model/players.h"
#include "support.h"

/* Black gives a man away three times, with these chances after each move and each reply. */
#define GIFTS(a, b, c, d, e, f)                                                                    \
  "[FEN \"B:W21,22,24,29,30,31,32:B1,2,4,13,14,16\"] {[%review 1 900]} "                           \
  "1. 16-19 {[%review 1 " #a " mistake 24x15 better 1-5 32-27]} 24x15 {[%review 1 " #b "]} "       \
  "2. 1-5 {[%review 1 " #c " inaccuracy 32-27 better 2-6 32-27]} 32-27 {[%review 1 " #d "]} "      \
  "3. 4-8 {[%review 1 " #d "] [%review-best 4-8 27-23]} 27-24 {[%review 1 " #d "]} "               \
  "4. 8-11 {[%review 1 " #e " mistake 15x8 better 5-9 24-20]} 15x8 {[%review 1 " #f "]} *"

static void
assert_moments (const char *pdn, DamierSide side, const char *expected)
{
  static const char *const kinds[] = { "best", "turn", "close", "practice" };
  g_autoptr (DamierGame) game = game_of (pdn);
  g_autoptr (GString) text = g_string_new (NULL);
  DamierMoment moments[DAMIER_MAX_MOMENTS];
  guint count = damier_moments_choose (game, side, moments);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s %u%s", i > 0 ? ", " : "", kinds[moments[i].kind],
                            moments[i].ply, moments[i].lesson != NULL ? " lesson" : "");
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_the_turning_point_is_never_made_up_for (void)
{
  assert_moments (GIFTS (500, 500, 420, 420, 260, 260), DAMIER_BLACK,
                  "best 5, turn 1, practice 7 lesson");
  assert_moments (GIFTS (500, 880, 800, 800, 640, 640), DAMIER_BLACK,
                  "best 5, turn 7, practice 1 lesson");
  assert_moments (GIFTS (500, 880, 800, 800, 640, 900), DAMIER_BLACK,
                  "best 5, close 1, practice 7 lesson");
}

static void
test_there_may_be_fewer (void)
{
  assert_moments (GIFTS (500, 500, 420, 420, 260, 260), DAMIER_WHITE, "");
  assert_moments ("1. 11-15 *", DAMIER_BLACK, "");
}

/* Black is sure to win, so nothing is marked. He leaves a ladder of 8 rows, then one of 12. */
static void
test_a_won_race_has_a_ladder_to_practise (void)
{
  const DamierRules *rules = damier_rules_find ("coast-to-coast");
  DamierPosition start = position_of (rules, "B:Wa8:Bb1,c2,e4,g5,h1");
  g_autoptr (DamierGame) game = damier_game_new (rules, &start);
  DamierLine line = line_of (rules, "g5-g6 a8-a7 h1-h2");
  DamierMoment moments[DAMIER_MAX_MOMENTS];
  g_autofree char *text = NULL;

  damier_review_record (game, damier_game_get_root (game), 999, NULL);
  for (guint i = 0; i < line.length; i++)
    {
      g_assert_true (damier_game_play (game, &line.moves[i], NULL));
      damier_review_record (game, damier_game_get_cursor (game), 999, NULL);
    }
  g_assert_cmpuint (damier_moments_choose (game, DAMIER_BLACK, moments), ==, 1);
  text = damier_explanation_describe (&moments[0].why);
  g_assert_cmpstr (text, ==, "You had a ladder: the piece on b1 could gain 12 rows.");
  g_assert_cmpint (moments[0].kind, ==, DAMIER_MOMENT_PRACTICE);
  g_assert_cmpuint (moments[0].ply, ==, 3);
  g_assert_nonnull (moments[0].lesson);
}

static void
test_the_best_ladder_is_the_longest (void)
{
  const DamierRules *rules = damier_rules_find ("coast-to-coast");

  for (guint32 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (DamierGame) game = play_at_levels (rules, seed, 3, 1);
      DamierMoment moments[DAMIER_MAX_MOMENTS];
      int longest = 0;

      review (game, TEST_NODES / 4);
      for (const DamierNode *node = node_at (game, 1); node != NULL; node = node->first_child)
        {
          const DamierPosition *before = &node->parent->position;
          DamierLine line = { .length = 1, .moves = { node->move } };
          DamierReplay replay;

          damier_replay_init (&replay, rules, before, &line);
          if (before->to_move == DAMIER_BLACK && damier_review_get_mark (node) == NULL &&
              replay.moves[0].rows == damier_find_most_rows (rules, before, NULL))
            longest = MAX (longest, replay.moves[0].rows);
        }
      g_assert_cmpuint (damier_moments_choose (game, DAMIER_BLACK, moments), >, 0);
      g_assert_cmpint (moments[0].why.claim, ==, DAMIER_CLAIM_LADDER);
      g_assert_cmpint ((int) moments[0].why.count, >=, longest);
    }
}

static gboolean
is_praised (const char *pdn, guint ply)
{
  g_autoptr (DamierGame) game = game_of (pdn);
  DamierExplanation why;

  review (game, TEST_NODES);
  return damier_review_get_praise (game, node_at (game, ply), &why);
}

/* Black's double jump is the same in both, after White has taken one man, or two. */
static void
test_taking_back_is_no_best_move (void)
{
  g_assert_true (is_praised ("[FEN \"W:W18,19,29,30:B1,4,6,15\"] 1. 19x10 6x15x22 *", 2));
  g_assert_false (is_praised ("[FEN \"W:W18,28,29,30:B1,4,6,15,24\"] 1. 28x19x10 6x15x22 *", 2));
}

/* From the board alone, White's double jump is a two for one. With 15x22 it is two for two. */
static void
test_an_even_exchange_is_no_best_move (void)
{
  g_assert_false (
      is_praised ("1. 11-15 23-18 2. 9-14 18x11 3. 8x15 22-18 4. 15x22 25x18x9 5. 5x14 *", 8));
}

/* Its one fault then carries the lesson. */
static void
test_version_1_has_a_story (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "review", "review-1.pdn", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  assert_moments (text, DAMIER_BLACK, "turn 1 lesson");
}

static void
test_damaged_praise_is_none (void)
{
  static const char *const values[] = { "'", "9-13", "11-15 11-15", "11-15 nonsense", "pass" };
  g_autoptr (DamierGame) game = game_of ("{[%review-best 11-15]} 1. 11-15 *");
  DamierExplanation why;

  g_assert_false (damier_review_get_praise (game, node_at (game, 0), &why));
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      damier_game_set_command (game, node_at (game, 1), "review-best", values[i]);
      g_assert_false (damier_review_get_praise (game, node_at (game, 1), &why));
    }
}

static void
test_whose_story (void)
{
  g_autoptr (DamierGame) game = game_of ("[FEN \"B:W18:B14\"] 1. 14x23 1-0");

  g_assert_cmpint (damier_moments_choose_side (game), ==, DAMIER_WHITE);
  damier_game_set_level (game, DAMIER_WHITE, 1);
  g_assert_cmpint (damier_moments_choose_side (game), ==, DAMIER_BLACK);
}

static void
test_a_draw_is_the_story_of_its_worst_mistake (void)
{
  g_autoptr (DamierGame) game =
      game_of ("[FEN \"W:WK23,K18,K14:BK24,K6\"] {[%review 1 0]} "
               "14-9 {[%review 1 500 blunder 6x13 better 18-15]} 6x13 {[%review 1 500]} 1/2-1/2");

  g_assert_cmpint (damier_moments_choose_side (game), ==, DAMIER_WHITE);
}

/* White gives a king away, and Black had these chances before it and after it. */
#define GIVEN_KING(before, after)                                                                  \
  "[FEN \"W:WK23,K18,K14:BK24,K6\"] {[%review 1 " #before "]} "                                    \
  "14-9 {[%review 1 " #after " blunder 6x13 18-14 24-28 better 18-15 6-1 14-9 24-20]} *"

static void
test_a_changed_result_is_told (void)
{
  static const char *const cases[][2] = {
    { GIVEN_KING (0, 500), " There was a forced win here." },
    { GIVEN_KING (500, 1000), " The move played loses by force." },
    { GIVEN_KING (0, 100), "" },
    { GIVEN_KING (1, 999), "" },
    { GIVEN_KING (1000, 1000), "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = game_of (cases[i][0]);
      g_autofree char *expected =
          g_strconcat ("This lets Black take a piece on 9 for nothing.", cases[i][1], NULL);
      g_autofree char *said = NULL;
      DamierMoment moments[DAMIER_MAX_MOMENTS];

      g_assert_cmpuint (damier_moments_choose (game, DAMIER_WHITE, moments), ==, 1);
      said = damier_explanation_describe (&moments[0].why);
      g_assert_cmpstr (said, ==, expected);
    }
}

static void
test_only_the_review_changes_the_hash (void)
{
  g_autoptr (DamierGame) game = game_of (GIFTS (500, 500, 420, 420, 260, 260));
  guint64 hash = damier_moments_hash (game);

  damier_game_set_note (game, node_at (game, 1), DAMIER_NOTE_COMMENT, "Oops");
  g_assert_cmpuint (damier_moments_hash (game), ==, hash);
  damier_review_record (game, node_at (game, 1), 900, NULL);
  g_assert_cmpuint (damier_moments_hash (game), !=, hash);
}

static void
assert_own_moment (DamierGame *game, DamierSide side, const DamierMoment *moment)
{
  DamierNode *before = node_at (game, moment->ply - 1);
  DamierNode *end = damier_variation_follow (game, before, &moment->why.line);

  g_assert_cmpint (before->position.to_move, ==, side);
  g_assert_true (damier_position_equal (&moment->why.start, &before->position));
  g_assert_true (moment->kind != DAMIER_MOMENT_PRACTICE || moment->lesson != NULL);
  if (moment->why.claim == DAMIER_CLAIM_UNUSED_LADDER)
    {
      g_assert_cmpint (moment->kind, ==, DAMIER_MOMENT_PRACTICE);
      return;
    }
  g_assert_true (end->ply == before->ply + moment->why.line.length ||
                 end == damier_game_get_main_line_end (game));
  g_assert_true ((moment->kind == DAMIER_MOMENT_BEST_MOVE) ==
                 (damier_review_get_mark (before->first_child) == NULL));
}

static void
test_moments_are_the_players_own (gconstpointer data)
{
  DamierMoment moments[DAMIER_MAX_MOMENTS];
  guint most = 0;

  for (guint32 seed = 1; seed <= 4; seed++)
    {
      g_autoptr (DamierGame) game = play_at_levels (data, seed, 1, 1);
      DamierSide side = seed % 2;
      guint count;

      review (game, TEST_NODES / 4);
      count = damier_moments_choose (game, side, moments);
      most = MAX (most, count);
      g_assert_true (count > 0 && moments[0].kind == DAMIER_MOMENT_BEST_MOVE);
      for (guint i = 0; i < count; i++)
        {
          assert_own_moment (game, side, &moments[i]);
          g_assert_true (i == 0 || moments[i].ply != moments[i - 1].ply);
        }
    }
  g_assert_cmpuint (most, ==, DAMIER_MAX_MOMENTS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moments/the-turning-point-is-never-made-up-for",
                   test_the_turning_point_is_never_made_up_for);
  g_test_add_func ("/moments/there-may-be-fewer", test_there_may_be_fewer);
  g_test_add_func ("/moments/a-won-race-has-a-ladder-to-practise",
                   test_a_won_race_has_a_ladder_to_practise);
  g_test_add_func ("/moments/the-best-ladder-is-the-longest", test_the_best_ladder_is_the_longest);
  g_test_add_func ("/moments/taking-back-is-no-best-move", test_taking_back_is_no_best_move);
  g_test_add_func ("/moments/an-even-exchange-is-no-best-move",
                   test_an_even_exchange_is_no_best_move);
  g_test_add_func ("/moments/version-1-has-a-story", test_version_1_has_a_story);
  g_test_add_func ("/moments/damaged-praise-is-none", test_damaged_praise_is_none);
  g_test_add_func ("/moments/the-story-is-the-persons-or-the-losers", test_whose_story);
  g_test_add_func ("/moments/a-draw-is-the-story-of-its-worst-mistake",
                   test_a_draw_is_the_story_of_its_worst_mistake);
  g_test_add_func ("/moments/a-changed-result-is-told", test_a_changed_result_is_told);
  g_test_add_func ("/moments/only-the-review-changes-the-hash",
                   test_only_the_review_changes_the_hash);
  add_test_for_each_game ("moments-are-the-players-own", test_moments_are_the_players_own);
  return g_test_run ();
}
