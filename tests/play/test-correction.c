/* Correct This Move: what is kept, what is dropped and said, and that it can be undone. */

#include "learn/review/findings.h"
#include "learn/review/variations.h"
#include "pdn/reader.h"
#include "pdn/writer.h"
#include "play/edit.h"
#include "support.h"

#define ROUNDS 150

static void
sit_at (Seat *seat, const char *pdn, guint ply)
{
  g_autoptr (GBytes) text = g_bytes_new_static (pdn, strlen (pdn));
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);
  DamierNode *node = damier_game_get_root (record->game);

  g_assert_null (damier_pdn_record_get_fault (record));
  sit_down (seat, g_object_ref (record->game));
  while (node->ply < ply)
    node = node->first_child;
  damier_match_go_to (seat->match, node);
}

static gboolean
try_move (Seat *seat, const char *text)
{
  DamierMove move = move_of (damier_game_get_rules (seat->game), text);

  return damier_match_play (seat->match, &move, NULL);
}

static void
correct (Seat *seat, const char *text)
{
  damier_match_do (seat->match, DAMIER_ACTION_CORRECT);
  g_assert_true (try_move (seat, text));
}

static void
assert_moves (Seat *seat, const char *expected)
{
  g_autofree char *pdn = damier_pdn_write (seat->game);
  g_autoptr (GString) moves =
      g_string_new (g_strstrip (g_strdelimit (strstr (pdn, "\n\n"), "\n", ' ')));

  g_string_replace (moves, " {[%damier cursor]}", "", 0);
  g_string_replace (moves, "[%damier cursor] ", "", 0);
  g_assert_cmpstr (moves->str, ==, expected);
}

static void
test_what_is_legal_is_kept (Seat *seat, gconstpointer data)
{
  static const struct
  {
    const char *pdn;
    guint ply;
    const char *move;
    const char *after;
    const char *report;
  } cases[] = {
    { "1. 11-15 23-19", 2, "24-20", "1. 11-15 24-20 *", "24-20 replaces 23-19." },
    { "1. 9-13! {A} 24-20 {B} (23-19 {C}) 2. 11-15 1-0", 1, "9-14",
      "1. 9-14! {A} 24-20 {B} (1... 23-19 {C}) 2. 11-15 *",
      "9-14 replaces 9-13. All the moves after it are kept." },
    { "1. 11-15 24-20 2. 15-19 {A} 23x16 {B} 0-1", 1, "9-13", "1. 9-13 24-20 *",
      "9-13 replaces 11-15. Move 2, 15-19, is no longer legal. 2 moves had to be dropped. "
      "2 comments were dropped too." },
    { "1. 9-13 24-20 2. 13-17 (2. 11-15) *", 1, "9-14", "1. 9-14 24-20 2. 11-15 *",
      "9-14 replaces 9-13. Move 2, 13-17, is no longer legal. 1 move had to be dropped. "
      "A variation has taken the place of a dropped move." },
    /* A jump has become compulsory. */
    { "1. 11-15 24-20 2. 9-13 *", 2, "22-18", "1. 11-15 22-18 *",
      "22-18 replaces 24-20. Move 2, 9-13, is no longer legal. 1 move had to be dropped." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *before = NULL;
      g_autofree char *undone = NULL;
      DamierResult result;

      sit_at (seat, cases[i].pdn, cases[i].ply);
      before = damier_pdn_write (seat->game);
      result = damier_game_get_final_outcome (seat->game).result;
      correct (seat, cases[i].move);
      g_assert_cmpint (damier_game_get_final_outcome (seat->game).result, ==, result);
      assert_moves (seat, cases[i].after);
      assert_property (seat, "remark", cases[i].report);
      g_assert_nonnull (strstr (seat->heard->str, cases[i].report));

      damier_match_do (seat->match, DAMIER_ACTION_UNDO);
      undone = damier_pdn_write (seat->game);
      g_assert_cmpstr (undone, ==, before);
    }
}

static void
test_the_board_overrules_a_result (Seat *seat, gconstpointer data)
{
  sit_at (seat, "[FEN \"B:W5:BK6\"] 1. 6-10 1/2-1/2", 1);
  correct (seat, "6-1");
  g_assert_cmpint (damier_game_get_final_outcome (seat->game).end, ==, DAMIER_END_BLOCKED);
}

static void
test_the_result_follows_the_moves_played_again (Seat *seat, gconstpointer data)
{
  sit_at (seat, "1. 11-15 24-20 2. 9-13 0-1", 2);
  correct (seat, "22-18");
  g_assert_true (try_move (seat, "15x22") && try_move (seat, "25x18"));
  assert_moves (seat, "1. 11-15 22-18 2. 15x22 25x18 *");
  g_assert_cmpint (damier_game_get_outcome (seat->game).result, ==, DAMIER_RESULT_WHITE_WINS);
}

static void
test_it_can_be_given_up (Seat *seat, gconstpointer data)
{
  sit_at (seat, "1. 11-15 23-19 *", 1);
  damier_match_do (seat->match, DAMIER_ACTION_CORRECT);
  assert_property (seat, "status", "Play the right move");
  g_assert_false (try_move (seat, "11-18"));
  damier_match_do (seat->match, DAMIER_ACTION_KEEP_MOVE);
  assert_outline (seat->game, "1:11-15< 2:23-19");
  assert_property (seat, "status", "White to move");

  correct (seat, "11-15");
  assert_outline (seat->game, "1:11-15< 2:23-19");
  assert_property (seat, "last-edit", NULL);

  damier_match_do (seat->match, DAMIER_ACTION_CORRECT);
  damier_match_go_to (seat->match, damier_game_get_main_line_end (seat->game));
  g_assert_true (try_move (seat, "8-11"));
  assert_outline (seat->game, "1:11-15 2:23-19 3:8-11<");
}

static void
test_undo_keeps_what_was_written_since (Seat *seat, gconstpointer data)
{
  sit_at (seat, "1. 11-15 *", 1);
  correct (seat, "9-13");
  g_assert_true (try_move (seat, "22-18"));
  damier_match_undo_edit (seat->match);
  assert_outline (seat->game, "1:11-15< 1:9-13 2:22-18");
}

static void
test_the_review_of_the_wrong_game_goes (Seat *seat, gconstpointer data)
{
  DamierLine line = { .length = 2,
                      .moves = { move_of (STANDARD, "22-17"), move_of (STANDARD, "13x22") } };
  DamierNode *wrong;

  sit_at (seat, "1. 9-13 24-20 *", 1);
  wrong = damier_game_get_cursor (seat->game);
  damier_review_record (seat->game, wrong, 400, NULL);
  damier_review_record (seat->game, wrong->first_child, 500, NULL);
  damier_variation_add (seat->game, wrong, &line);
  correct (seat, "9-14");
  assert_moves (seat, "1. 9-14 24-20 *");
  assert_property (seat, "last-edit", "Move corrected");
}

static void
test_not_against_the_computer (Seat *seat, gconstpointer data)
{
  sit_against_computer (seat, STANDARD, NULL);
  play (seat->game, "11-15");
  g_assert_false (damier_match_can (seat->match, DAMIER_ACTION_CORRECT));
}

static guint
count_under (const DamierNode *top)
{
  guint count = 0;

  for (const DamierNode *node = top; node != NULL; node = damier_node_next (node, top))
    count++;
  return count;
}

/* Each node has a comment of its own, by which its copy is known. */
static DamierGame *
grow_game (const DamierRules *rules, GRand *rand)
{
  DamierGame *game = damier_game_new (rules, g_rand_boolean (rand) ? &rules->short_start : NULL);
  DamierNode *root = damier_game_get_root (game);
  guint count = 0;

  for (int step = 0; step < 60 || root->first_child == NULL; step++)
    act_at_random (game, rand);
  for (DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    {
      g_autofree char *comment = g_strdup_printf ("%u", count++);

      damier_game_set_note (game, node, DAMIER_NOTE_COMMENT, comment);
    }
  return game;
}

/* Checks the children of `copy` against those of `old`, and returns how many nodes were dropped. */
static guint
check_children (const DamierRules *rules, const DamierNode *old, const DamierNode *copy)
{
  const DamierNode *kept = copy->first_child;
  guint dropped = 0;

  for (old = old->first_child; old != NULL; old = old->next_sibling)
    {
      gboolean is_legal = damier_rules_play (rules, &copy->position, &old->move, NULL, NULL);

      if (kept == NULL ||
          !g_str_equal (kept->notes[DAMIER_NOTE_COMMENT], old->notes[DAMIER_NOTE_COMMENT]))
        {
          g_assert_false (is_legal);
          dropped += count_under (old);
          continue;
        }
      g_assert_true (damier_rules_play (rules, &copy->position, &kept->move, NULL, NULL));
      g_assert_cmpint (damier_move_from (&kept->move), ==, damier_move_from (&old->move));
      g_assert_cmpint (damier_move_to (&kept->move), ==, damier_move_to (&old->move));
      if (is_legal)
        g_assert_cmpmem (kept->move.squares, kept->move.length, old->move.squares,
                         old->move.length);
      dropped += check_children (rules, old, kept);
      kept = kept->next_sibling;
    }
  g_assert_null (kept);
  return dropped;
}

static void
correct_at_random (const DamierRules *rules, GRand *rand, guint *kept, guint *dropped)
{
  g_autoptr (DamierGame) game = grow_game (rules, rand);
  DamierNode *wrong = pick_node (game, rand);
  g_autofree char *report = NULL;
  DamierMove move;

  if (wrong->parent == NULL || !pick_move (rand, rules, &wrong->parent->position, &move))
    return;
  damier_game_go_to (game, wrong->parent);
  damier_game_go_to (game, wrong);

  g_autoptr (DamierGame) before = damier_game_copy (game);
  gboolean was_main = damier_node_is_on_main_line (wrong);
  g_autoptr (DamierEdit) edit = damier_edit_correct (game, wrong, &move, &report);
  const DamierNode *right = damier_game_get_cursor (game);
  guint lost = check_children (rules, damier_game_get_cursor (before), right);
  g_autofree char *told = g_strdup_printf (" %u move", lost);

  g_assert_cmpmem (right->move.squares, right->move.length, move.squares, move.length);
  g_assert_cmpint (damier_node_is_on_main_line (right), ==, was_main);
  g_assert_cmpuint (count_under (damier_game_get_root (game)) + lost, ==,
                    count_under (damier_game_get_root (before)));
  g_assert_cmpint (strstr (report, told) != NULL, ==, lost > 0);
  *kept += count_under (right) - 1;
  *dropped += lost;

  damier_edit_undo (edit, game);
  assert_same_game (before, game);
}

static void
test_any_move_of_any_tree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    {
      guint kept = 0;
      guint dropped = 0;

      for (int round = 0; round < ROUNDS; round++)
        correct_at_random (*rules, rand, &kept, &dropped);
      g_assert_cmpuint (MIN (kept, dropped), >, ROUNDS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_seat_test ("/correction/what-is-legal-is-kept", test_what_is_legal_is_kept);
  add_seat_test ("/correction/the-board-overrules-a-result", test_the_board_overrules_a_result);
  add_seat_test ("/correction/the-result-follows-the-moves-played-again",
                 test_the_result_follows_the_moves_played_again);
  add_seat_test ("/correction/it-can-be-given-up", test_it_can_be_given_up);
  add_seat_test ("/correction/undo-keeps-what-was-written-since",
                 test_undo_keeps_what_was_written_since);
  add_seat_test ("/correction/the-review-of-the-wrong-game-goes",
                 test_the_review_of_the_wrong_game_goes);
  add_seat_test ("/correction/not-against-the-computer", test_not_against_the_computer);
  g_test_add_func ("/correction/any-move-of-any-tree", test_any_move_of_any_tree);
  return g_test_run ();
}
