/* What a review marks, and what it leaves alone. */

#include "learn/review/grading.h"
#include "learn/review/place.h"
#include "learn/review/variations.h"
#include "model/players.h"
#include "pdn/writer.h"
#include "support.h"

/* Black, a man up, gives both away at once. Whatever the weights, that is a proven loss. */
#define BLUNDER "[FEN \"B:W22:B11,14\"] 1. 14-18"

#define PLIES 60
#define NOISE 120

static void
test_grades (void)
{
  static const int drops[] = { -50, 74, 75, 149, 150, 299, 300, 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (drops); i++)
    g_assert_cmpint (damier_grade_for_drop (drops[i]), ==, i / 2);
}

static void
test_chances (gconstpointer rules)
{
  g_assert_cmpint (damier_chances_for_score (rules, 0), ==, DAMIER_CERTAIN / 2);
  g_assert_cmpint (damier_chances_for_score (rules, 5000), ==, DAMIER_CERTAIN - 1);
  g_assert_cmpint (damier_chances_for_score (rules, 9 - DAMIER_SCORE_WIN), ==, 0);
  g_assert_cmpint (damier_chances_for_score (rules, DAMIER_SCORE_KNOWN_WIN), ==, DAMIER_CERTAIN);
}

static void
test_a_lost_man_is_graded_by_its_cost (void)
{
  g_assert_cmpint (damier_grade_by_material (0, 14), ==, DAMIER_GRADE_NONE);
  g_assert_cmpint (damier_grade_by_material (0, 15), ==, DAMIER_GRADE_INACCURACY);
  g_assert_cmpint (damier_grade_by_material (-DAMIER_SCORE_KNOWN_WIN, -40), ==,
                   DAMIER_GRADE_MISTAKE);
  g_assert_true (damier_claim_tells_of_material (DAMIER_CLAIM_DISTANT_WIN));
}

static DamierGrade
grade_first_move (const char *pdn, guint64 nodes)
{
  g_autoptr (DamierGame) game = game_of (pdn);

  review (game, nodes);
  return damier_review_get_grade (node_at (game, 1));
}

static void
test_an_ordinary_opening_is_not_marked (void)
{
  g_assert_cmpint (grade_first_move ("1. 10-14 *", DAMIER_REVIEW_NODES), ==, DAMIER_GRADE_NONE);
}

/* None of these changes the chances by much. */
static void
test_a_gift_is_marked_in_a_decided_game (void)
{
  static const char *const games[] = {
    "[FEN \"B:W22,30,31,32:B1,2,3,5,9,13,14\"] 14-18 *",
    "[FEN \"B:W22,27,28,29,30,31,32:B1,2,3,14\"] 14-18 *",
    /* The last two pieces. */
    "[FEN \"W:WK1,14:B13,K18,22\"] 1-6 *",
    "[FEN \"W:WK7,K9:BK15,K17,K22,K30,K32\"] 7-10 *",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    g_assert_cmpint (grade_first_move (games[i], TEST_NODES), !=, DAMIER_GRADE_NONE);
}

/* The stack is lost within three moves whatever White does, but the coach warns of this. */
static void
test_a_hastened_loss_is_marked (void)
{
  static const char game[] = "[Variant \"Stack'Em, crowning\"] "
                             "[FEN \"W:W23(w),28,29,30,31,32:B1,2,3,4,5,6,14\"] 23-18 *";

  g_assert_cmpint (grade_first_move (game, DAMIER_REVIEW_NODES), ==, DAMIER_GRADE_MISTAKE);
}

/* The search's error alone can put scores this far apart, wherever the curve is steep. */
static void
test_close_scores_make_no_mark (gconstpointer rules)
{
  for (int score = -200; score <= 200; score++)
    {
      g_assert_cmpint (damier_grade_by_chances (rules, score, score + 24), ==, DAMIER_GRADE_NONE);
      g_assert_cmpint (damier_grade_by_chances (rules, score, score + 39), <, DAMIER_GRADE_MISTAKE);
    }
  g_assert_cmpint (damier_grade_by_chances (rules, 0, DAMIER_SCORE_KNOWN_WIN), ==,
                   DAMIER_GRADE_BLUNDER);
  g_assert_cmpint (damier_grade_by_chances (rules, -DAMIER_SCORE_KNOWN_WIN, 0), ==,
                   DAMIER_GRADE_BLUNDER);
  g_assert_cmpint (damier_grade_by_chances (rules, DAMIER_SCORE_KNOWN_WIN, DAMIER_SCORE_WIN - 9),
                   ==, DAMIER_GRADE_NONE);
}

static void
test_blunder (void)
{
  g_autoptr (DamierGame) game = game_of (BLUNDER " 22x15x8");
  DamierFinding finding;

  review (game, TEST_NODES);
  g_assert_cmpstr (damier_review_get_mark (node_at (game, 1)), ==, "??");
  g_assert_null (damier_review_get_mark (node_at (game, 2)));
  g_assert_true (damier_review_get_finding (game, node_at (game, 1), &finding));
  g_assert_cmpint (finding.chances_after, ==, 0);
  g_assert_cmpuint (finding.played.length, ==, 2);
  g_assert_null (node_at (game, 2)->next_sibling);
}

static void
assert_no_move_is_its_own_alternative (DamierGame *game)
{
  DamierNode *root = damier_game_get_root (game);

  for (DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    for (DamierNode *other = node->next_sibling; other != NULL; other = other->next_sibling)
      g_assert_false (damier_position_equal (&node->position, &other->position));
}

static void
test_last_move_is_not_repeated (void)
{
  g_autoptr (DamierGame) game = game_of (BLUNDER);
  DamierNode *last = node_at (game, 1);

  damier_game_go_to (game, last);
  review (game, TEST_NODES);
  g_assert_true (damier_game_get_main_line_end (game) == last);
  g_assert_false (damier_game_can_redo (game));
  g_assert_nonnull (last->next_sibling);
  assert_no_move_is_its_own_alternative (game);
}

/* 10-14 looks far better than 18-23 until millions of nodes have been searched. */
static void
test_a_level_move_is_not_marked (void)
{
  g_autoptr (DamierGame) game =
      game_of ("[FEN \"B:W16,19,21,22,24,25,26,29,31,32:B1,2,3,5,8,9,10,12,15,18\"] "
               "1. 18-23 32-27 2. 23x32 *");

  review (game, DAMIER_REVIEW_NODES);
  g_assert_null (damier_review_get_mark (node_at (game, 1)));
}

static void
test_place_walks_the_punishment (void)
{
  g_autoptr (DamierGame) game = game_of (BLUNDER " 22x15x8");
  g_autoptr (GPtrArray) nodes = NULL;
  DamierNode *fault = node_at (game, 1);
  DamierReviewPlace place;

  review (game, TEST_NODES);
  nodes = damier_review_list_nodes (game);
  damier_game_go_to (game, fault->parent);
  damier_review_find_place (game, nodes, 0, &place);
  g_assert_true (place.fault == NULL && place.previous == NULL && place.next == fault);

  damier_game_go_to (game, fault);
  damier_review_find_place (game, nodes, 0, &place);
  g_assert_true (place.fault == fault && place.previous == NULL && place.next == NULL);

  damier_game_go_to (game, place.step);
  damier_review_find_place (game, nodes, 0, &place);
  g_assert_true (place.fault == fault && place.step == NULL);
  g_assert_true (place.previous == fault && place.next == NULL);
}

static void
assert_evidence_can_be_walked (DamierGame *game, DamierNode *fault, const DamierFinding *finding)
{
  g_autoptr (GPtrArray) nodes = damier_review_list_nodes (game);
  DamierReviewPlace place = { .step = fault };
  DamierExplanation why;
  DamierNode *end;

  /* Only the end of the game cuts it short. */
  damier_finding_explain (finding, &why);
  end = damier_variation_follow (game, fault->parent, &why.line);
  g_assert_true (end->ply == fault->parent->ply + why.line.length ||
                 end == damier_game_get_main_line_end (game));
  while (place.step != NULL)
    {
      damier_game_go_to (game, place.step);
      damier_review_find_place (game, nodes, fault->ply, &place);
      /* A line that the game itself followed may come to the next marked move. */
      if (place.fault != fault && place.fault == damier_game_get_cursor (game))
        return;
      g_assert_true (place.fault == fault);
    }
  g_assert_cmpuint (damier_game_get_cursor (game)->ply, ==, end->ply);
}

static void
test_marks_follow_the_chances (gconstpointer data)
{
  g_autoptr (DamierGame) game = play_carelessly (data, 1, PLIES, NOISE);
  guint n_marks = 0;

  review (game, TEST_NODES);
  for (DamierNode *node = node_at (game, 1); node != NULL; node = node->first_child)
    {
      const DamierPosition *before = &node->parent->position;
      g_autoptr (GArray) moves = damier_rules_list_moves (data, before);
      int drop = damier_review_get_chances (node->parent, before->to_move) -
                 damier_review_get_chances (node, before->to_move);
      DamierFinding finding;
      DamierExplanation why;
      DamierPosition better;

      g_assert_true (moves->len > 1 || drop <= 0);
      if (damier_review_get_mark (node) == NULL)
        continue;
      n_marks++;
      g_assert_true (damier_review_get_finding (game, node, &finding));
      damier_finding_explain (&finding, &why);
      g_assert_cmpint (drop, >=, 0);
      g_assert_true (
          finding.grade <= damier_grade_for_drop (drop) ||
          (finding.grade < DAMIER_GRADE_BLUNDER && damier_claim_tells_of_material (why.claim)));
      assert_evidence_can_be_walked (game, node, &finding);
      damier_rules_play (data, before, &finding.better.moves[0], &better, NULL);
      g_assert_false (damier_position_equal (&better, &node->position));
    }
  g_assert_cmpuint (n_marks, >, 0);
  assert_no_move_is_its_own_alternative (game);
}

/* Notes, a variation and a cursor in it, as a person would leave them. */
static void
scribble (DamierGame *game, GRand *rand)
{
  guint plies = damier_game_get_main_line_end (game)->ply;

  damier_game_set_keeps_main_line (game, TRUE);
  for (int i = 0; i < 20; i++)
    {
      DamierNode *node = node_at (game, (guint) g_rand_int_range (rand, 1, (int) plies));
      DamierMove move;

      damier_game_set_note (game, node, DAMIER_NOTE_COMMENT, "Mine");
      damier_game_set_note (game, node, DAMIER_NOTE_MARK, "!");
      damier_game_set_command (game, node, "clk", "0:05:00");
      damier_game_go_to (game, node);
      g_assert_true (pick_move (rand, damier_game_get_rules (game), &node->position, &move));
      damier_game_play (game, &move, NULL);
    }
}

static void
assert_kept (const DamierNode *old, const DamierNode *now)
{
  const DamierNode *child = now->first_child;
  g_autofree char *old_clock = damier_node_get_command (old, "clk");
  g_autofree char *clock = damier_node_get_command (now, "clk");

  g_assert_cmpstr (clock, ==, old_clock);
  for (DamierNote note = 0; note < DAMIER_NOTE_COMMANDS; note++)
    g_assert_cmpstr (now->notes[note], ==, old->notes[note]);
  g_assert_true (damier_position_equal (&old->position, &now->position));
  g_assert_true ((old->first_child == NULL) == (child == NULL));

  for (const DamierNode *was = old->first_child; was != NULL; was = was->next_sibling)
    {
      g_assert_true ((was == damier_node_get_redo (old)) == (child == damier_node_get_redo (now)));
      assert_kept (was, child);
      child = child->next_sibling;
    }
}

static void
test_the_persons_work_stays (gconstpointer data)
{
  for (guint32 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (DamierGame) game = play_carelessly (data, seed, PLIES, NOISE);
      g_autoptr (DamierGame) before = NULL;
      DamierNode *cursor;

      scribble (game, rand);
      before = damier_game_copy (game);
      cursor = damier_game_get_cursor (game);
      review (game, TEST_NODES);
      review (game, 2 * TEST_NODES);
      g_assert_true (damier_game_get_cursor (game) == cursor);
      assert_kept (damier_game_get_root (before), damier_game_get_root (game));
    }
}

static void
test_nothing_piles_up (gconstpointer data)
{
  g_autoptr (DamierGame) once = play_carelessly (data, 2, PLIES, NOISE);
  g_autoptr (DamierGame) thrice = damier_game_copy (once);
  g_autofree char *expected = NULL;
  g_autofree char *text = NULL;

  review (once, TEST_NODES);
  review (thrice, TEST_NODES / 8);
  review (thrice, TEST_NODES);
  review (thrice, TEST_NODES);
  expected = damier_pdn_write (once);
  text = damier_pdn_write (thrice);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_an_adopted_variation_stays (void)
{
  g_autoptr (DamierGame) game = game_of (BLUNDER);
  DamierNode *added;
  guint nodes;

  review (game, TEST_NODES);
  added = node_at (game, 1)->next_sibling;
  nodes = count_nodes (game);

  damier_game_go_to (game, added);
  damier_variations_withdraw (game);
  g_assert_true (damier_game_get_cursor (game) == added);

  damier_game_go_to (game, node_at (game, 1));
  damier_game_set_note (game, added, DAMIER_NOTE_COMMENT, "Ouch");
  review (game, TEST_NODES);
  g_assert_cmpuint (count_nodes (game), ==, nodes);
  g_assert_true (node_at (game, 1)->next_sibling == added);

  damier_game_set_note (game, added, DAMIER_NOTE_COMMENT, NULL);
  damier_variations_withdraw (game);
  g_assert_cmpuint (count_nodes (game), ==, 2);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static gboolean
finish (DamierReviewer *reviewer, GAsyncResult **result, GError **error)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return damier_reviewer_run_finish (reviewer, *result, error);
}

static void
test_the_game_may_change_meanwhile (gconstpointer data)
{
  g_autoptr (DamierGame) game = play_carelessly (data, 1, 30, NOISE);
  g_autoptr (DamierReviewer) reviewer = damier_reviewer_new (game, NULL, TEST_NODES);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) nodes = NULL;
  DamierNode *cut = node_at (game, 11);

  damier_reviewer_run_async (reviewer, NULL, keep_result, &result);
  damier_game_detach (game, cut);
  damier_node_free (cut);
  g_assert_true (finish (reviewer, &result, NULL));
  g_assert_cmpfloat (damier_reviewer_get_progress (reviewer), ==, 1);

  damier_reviewer_annotate (reviewer, game);
  nodes = damier_review_list_nodes (game);
  g_assert_cmpuint (nodes->len, ==, 11);
  g_assert_cmpuint (damier_game_get_main_line_end (game)->ply, ==, 10);
}

static void
test_cancelling (void)
{
  g_autoptr (DamierGame) game = play_carelessly (&damier_standard_rules, 1, 10, NOISE);
  g_autoptr (DamierReviewer) reviewer = damier_reviewer_new (game, NULL, G_MAXINT32);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  damier_reviewer_run_async (reviewer, cancellable, keep_result, &result);
  g_cancellable_cancel (cancellable);
  g_assert_false (finish (reviewer, &result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_going_on_past_a_draw (void)
{
  g_autoptr (DamierGame) game = game_of ("[FEN \"B:WK32:BK1\"] *");
  DamierLine shuffle = line_of (&damier_standard_rules, "1-5 32-28 5-1 28-32");
  g_autoptr (GPtrArray) nodes = NULL;
  DamierNode *node = damier_game_get_root (game);

  for (guint ply = 0; ply < 2 * damier_standard_rules.stall_limit; ply++)
    node = damier_game_append (game, node, &shuffle.moves[ply % 4], NULL);
  review (game, TEST_NODES / 8);
  nodes = damier_review_list_nodes (game);
  g_assert_cmpuint (nodes->len, ==, 2 * damier_standard_rules.stall_limit + 1);
  g_assert_cmpint (damier_review_get_chances (node, DAMIER_BLACK), ==, DAMIER_CERTAIN / 2);
}

static guint
count_mistakes (DamierGame *game)
{
  g_autoptr (GArray) mistakes = damier_review_list_mistakes (game);

  return mistakes->len;
}

static void
test_only_the_persons_mistakes_are_retried (void)
{
  g_autoptr (DamierGame) game = game_of (BLUNDER);

  g_assert_cmpuint (count_mistakes (game), ==, 0);
  review (game, TEST_NODES);
  g_assert_cmpuint (count_mistakes (game), ==, 1);
  damier_game_set_level (game, DAMIER_BLACK, 3);
  g_assert_cmpuint (count_mistakes (game), ==, 0);
  damier_game_set_level (game, DAMIER_BLACK, DAMIER_PERSON);
  damier_game_set_level (game, DAMIER_WHITE, 3);
  g_assert_cmpuint (count_mistakes (game), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/a-lost-man-is-graded-by-its-cost",
                   test_a_lost_man_is_graded_by_its_cost);
  g_test_add_func ("/review/grades-go-by-the-drop", test_grades);
  g_test_add_func ("/review/a-blunder-is-found", test_blunder);
  g_test_add_func ("/review/the-last-move-is-not-its-own-alternative",
                   test_last_move_is_not_repeated);
  g_test_add_func ("/review/a-level-move-is-not-marked", test_a_level_move_is_not_marked);
  g_test_add_func ("/review/the-place-walks-the-punishment", test_place_walks_the_punishment);
  g_test_add_func ("/review/an-adopted-variation-stays", test_an_adopted_variation_stays);
  g_test_add_func ("/review/cancelling-ends-an-endless-search", test_cancelling);
  g_test_add_func ("/review/a-game-may-go-on-past-a-draw", test_going_on_past_a_draw);
  g_test_add_func ("/review/only-the-persons-mistakes-are-retried",
                   test_only_the_persons_mistakes_are_retried);
  g_test_add_func ("/review/an-ordinary-opening-is-not-marked",
                   test_an_ordinary_opening_is_not_marked);
  g_test_add_func ("/review/a-gift-is-marked-in-a-decided-game",
                   test_a_gift_is_marked_in_a_decided_game);
  g_test_add_func ("/review/a-hastened-loss-is-marked", test_a_hastened_loss_is_marked);
  add_test_for_each_game ("chances", test_chances);
  add_test_for_each_game ("close-scores-make-no-mark", test_close_scores_make_no_mark);
  add_test_for_each_game ("marks-follow-the-chances", test_marks_follow_the_chances);
  add_test_for_each_game ("the-persons-work-stays", test_the_persons_work_stays);
  add_test_for_each_game ("nothing-piles-up", test_nothing_piles_up);
  add_test_for_each_game ("the-game-may-change-meanwhile", test_the_game_may_change_meanwhile);
  return g_test_run ();
}
