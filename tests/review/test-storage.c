/* A review is saved with its game, and read back by every later release. */

#include "learn/review/variations.h"
#include "oracle.h"
#include "pdn/writer.h"
#include "support.h"

static void
assert_same_line (const DamierLine *a, const DamierLine *b)
{
  g_assert_cmpuint (a->length, ==, b->length);
  for (guint i = 0; i < a->length; i++)
    g_assert_cmpmem (a->moves[i].squares, a->moves[i].length, b->moves[i].squares,
                     b->moves[i].length);
}

static void
test_round_trip (gconstpointer data)
{
  g_autoptr (DamierGame) game = play_carelessly (data, 3, 60, 120);
  g_autoptr (DamierGame) reread = NULL;
  g_autofree char *text = NULL;
  g_autofree char *again = NULL;
  DamierFinding finding, read;

  review (game, TEST_NODES);
  text = damier_pdn_write (game);
  reread = game_of (text);
  for (DamierNode *node = node_at (game, 0); node != NULL; node = node->first_child)
    {
      DamierNode *twin = node_at (reread, node->ply);

      g_assert_cmpint (damier_review_get_chances (twin, DAMIER_WHITE), ==,
                       damier_review_get_chances (node, DAMIER_WHITE));
      g_assert_cmpstr (damier_review_get_mark (twin), ==, damier_review_get_mark (node));
      if (!damier_review_get_finding (game, node, &finding))
        continue;
      g_assert_true (damier_review_get_finding (reread, twin, &read));
      assert_same_line (&read.played, &finding.played);
      assert_same_line (&read.better, &finding.better);
    }

  review (reread, TEST_NODES);
  again = damier_pdn_write (reread);
  g_assert_cmpstr (again, ==, text);
}

static void
test_version_1 (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "review", "review-1.pdn", NULL);
  DamierLine better = line_of (&damier_standard_rules, "1-5 32-27");
  g_autoptr (DamierGame) game = NULL;
  g_autofree char *text = NULL;
  DamierFinding finding;
  DamierExplanation why;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  game = game_of (text);
  g_assert_true (damier_review_get_finding (game, node_at (game, 1), &finding));
  g_assert_cmpint (finding.grade, ==, DAMIER_GRADE_BLUNDER);
  g_assert_cmpint (finding.chances_before, ==, 880);
  g_assert_cmpint (finding.chances_after, ==, 120);
  assert_same_line (&finding.better, &better);
  g_assert_cmpuint (damier_variation_follow (game, node_at (game, 0), &finding.played)->ply, ==, 2);
  damier_finding_explain (&finding, &why);
  g_assert_cmpint (why.claim, ==, DAMIER_CLAIM_MULTIPLE_JUMP);

  damier_variations_withdraw (game);
  g_assert_cmpuint (count_nodes (game), ==, 2);
}

/* The better line wastes moves, as one may that follows tables without distances. After 32-27,
 * White needs three more. */
static void
test_an_unknown_distance_is_not_counted (void)
{
  g_autoptr (DamierGame) game =
      game_of ("[FEN \"W:WK15,K32:BK4\"] {[%review 1 0]} 15-10 {[%review 1 500 blunder 4-8 better "
               "32-27 4-8 27-32 8-4 32-27 4-8 27-32 8-4 32-27 4-8 27-32 8-4 32-27 4-8]} *");
  g_autoptr (DamierGame) reread = NULL;
  g_autofree char *text = NULL;
  DamierFinding finding;
  DamierExplanation why;

  damier_review_record_uncounted (game, node_at (game, 0), TRUE);
  text = damier_pdn_write (game);
  reread = game_of (text);
  g_assert_true (damier_review_get_finding (reread, node_at (reread, 1), &finding));
  damier_finding_explain (&finding, &why);
  g_assert_cmpint (why.claim, ==, DAMIER_CLAIM_DISTANT_WIN);
  g_assert_cmpuint (why.moves, ==, 3);
  assert_true_reason (&why);

  damier_review_forget (reread, node_at (reread, 0));
  g_assert_null (node_at (reread, 0)->notes[DAMIER_NOTE_COMMANDS]);
}

static void
test_damaged_records (void)
{
  static const char *const values[] = {
    " ",
    "1",
    "'",
    "1 1001 blunder better 9-13",
    "1 -5 blunder better 9-13",
    "2 300 blunder better 9-13",
    "1 300 disaster better 9-13",
    "1 300 blunder",
    "1 300 blunder better",
    "1 300 blunder 22-18",
    "1 300 blunder 9-13 better 9-13",
    "1 300 blunder 22-18 better 9-18",
    "1 300 blunder 22-18 better 9-13 nonsense",
  };
  g_autoptr (DamierGame) game = game_of ("{[%review 1 500 blunder better 9-13]} 1. 11-15 *");
  DamierFinding finding;

  g_assert_null (damier_review_get_mark (node_at (game, 0)));
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      damier_game_set_command (game, node_at (game, 1), "review", values[i]);
      g_assert_false (damier_review_get_finding (game, node_at (game, 1), &finding));
    }
  damier_game_set_command (game, node_at (game, 1), "review", "1  300 blunder 22-18  better 9-13");
  g_assert_true (damier_review_get_finding (game, node_at (game, 1), &finding));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/version-1-is-read", test_version_1);
  g_test_add_func ("/storage/a-damaged-record-is-no-finding", test_damaged_records);
  g_test_add_func ("/storage/an-unknown-distance-is-not-counted",
                   test_an_unknown_distance_is_not_counted);
  add_test_for_each_game ("a-review-survives-saving", test_round_trip);
  return g_test_run ();
}
