/* Practising a game from a file: problems, guessing its moves, and drills. */

#include "pdn/reader.h"
#include "play/book-practice.h"
#include "play/mistakes.h"
#include "play/problem-marks.h"
#include "support.h"

#define TODAY 740000

#define SHOT                                                                                       \
  "[Event \"Shot\"][FEN \"B:W25,27,29:B9,14,18\"] {Find it.} 18-22 {A gift.} 25x18 14x23x32 {Two " \
  "for one.} 1-0\n"
#define HUNT "[Event \"Hunt\"][FEN \"B:WK5:BK10,K14\"] 1-0\n"
#define FALSE_WIN "[Event \"False\"][FEN \"B:WK1:BK32\"] 1-0\n"
#define GAME                                                                                       \
  "[Black \"Ann\"][White \"Bob\"] 11-15 {Old Faithful.} 23-19 {Solid.} 8-11 22-17 4-8 0-1\n"
#define REPERTOIRE                                                                                 \
  "11-15 23-19 (22-18 15x22 25x18 8-11) (24-20 8-11 (12-16? {Drops a man.} 20x11) (15-18)) 8-11 "  \
  "*\n"

typedef struct
{
  char *folder;
  DamierProgress *progress;
  DamierProgress *session;
  DamierTables *tables;
  DamierOpenCollection *file;
  DamierBookPractice *practice;
  DamierAttempt *attempt;
  char *said;
} Desk;

static void
on_posed (Desk *self, DamierAttempt *attempt)
{
  g_set_object (&self->attempt, attempt);
}

static void
relaunch (Desk *self)
{
  if (self->practice != NULL)
    g_object_run_dispose (G_OBJECT (self->practice));
  g_clear_object (&self->practice);
  self->practice = damier_book_practice_new (self->progress, self->tables, self->file);
  g_signal_connect_swapped (self->practice, "posed", G_CALLBACK (on_posed), self);
}

static void
set_up (Desk *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp ("damier-book-XXXXXX", NULL);
  self->progress = damier_progress_new (NULL);
  self->session = damier_progress_new (NULL);
  self->tables = open_tables ();
  self->file = damier_open_collection_new (self->folder, self->session);
  relaunch (self);
}

static void
tear_down (Desk *self, gconstpointer data)
{
  damier_book_practice_stop (self->practice);
  g_object_add_weak_pointer (G_OBJECT (self->practice), (gpointer *) &self->practice);
  g_object_unref (self->practice);
  wait_until (self->practice == NULL);
  g_clear_object (&self->attempt);
  g_object_unref (self->file);
  g_object_unref (self->tables);
  g_object_unref (self->session);
  g_object_unref (self->progress);
  remove_folder (self->folder);
  g_free (self->folder);
  g_free (self->said);
}

static DamierGame *
read_game (const char *pdn)
{
  g_autoptr (GBytes) text = g_bytes_new (pdn, strlen (pdn));
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);

  g_assert_null (damier_pdn_record_get_fault (record));
  return g_object_ref (record->game);
}

static gboolean
start (Desk *self, const char *pdn, const char *way, int index)
{
  g_autoptr (DamierGame) game = read_game (pdn);

  return damier_book_practice_start (self->practice, game, way, index);
}

/* With no move, "show me". */
static DamierVerdictKind
try (Desk *self, const char *written)
{
  DamierMove move = written != NULL ? move_of (STANDARD, written) : (DamierMove){ 0 };
  g_autoptr (DamierVerdict) verdict =
      damier_attempt_play (self->attempt, written != NULL ? &move : NULL, NULL, NULL);
  g_autofree char *note = damier_book_practice_note (self->practice, verdict, TODAY);

  damier_book_practice_save (self->practice);
  g_free (self->said);
  self->said = g_strjoin ("|", verdict->text ?: "", note, NULL);
  return verdict->kind;
}

#define assert_try(self, move, kind, words)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (try (self, move), ==, DAMIER_VERDICT_##kind);                                 \
    g_assert_cmpstr ((self)->said, ==, words);                                                     \
  }                                                                                                \
  G_STMT_END

static void
test_a_problem_follows_its_solution (Desk *self, gconstpointer data)
{
  DamierPosition position = position_of (STANDARD, "B:W25,27,29:B9,14,18");

  g_assert_true (start (self, SHOT, "problem", -1));
  g_assert_cmpstr (damier_attempt_get_text (self->attempt), ==, "Find it.");
  assert_try (self, "18-22", GO_ON, "18-22: A gift.");
  assert_try (self, "14x23x32", SOLVED,
              "Well done! The solution ends here.\n\n14x23x32: Two for one.|Solved");
  g_assert_cmpint (damier_problem_get_mark (self->progress, STANDARD, &position), ==,
                   DAMIER_PROBLEM_SOLVED);

  start (self, SHOT, "problem", -1);
  g_assert_cmpint (try (self, "9-13"), ==, DAMIER_VERDICT_MISSED);
  try (self, NULL);
  try (self, NULL);
  g_assert_true (g_str_has_suffix (self->said, "|Solved with help"));
  g_assert_cmpint (damier_problem_get_mark (self->progress, STANDARD, &position), ==,
                   DAMIER_PROBLEM_SOLVED);
}

static void
test_a_hint_says_what_the_solution_does (Desk *self, gconstpointer data)
{
  static const char *const cases[][2] = {
    { SHOT, "*: 18-22. It wins two pieces for one." },
    { HUNT, "*: 10-6. It brings the king safely closer to the enemy." },
    { "[FEN \"B:WK10:BK1\"] 1/2-1/2", "*: 1-5. * No other move holds the draw." },
    { "[FEN \"B:WK31:BK20\"] 1-0", "*: 20-24. * No other move wins." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierHint) hint = NULL;

      g_assert_true (start (self, cases[i][0], "problem", -1));
      for (guint step = 0; step < 3; step++)
        {
          g_clear_pointer (&hint, damier_hint_free);
          hint = damier_attempt_hint (self->attempt, NULL, NULL);
        }
      g_assert_true (g_pattern_match_simple (cases[i][1], hint->text));
    }
}

/* Against the tables' own word, for every move along the way to the win. */
static void
test_any_move_that_keeps_the_result_passes (Desk *self, gconstpointer data)
{
  guint refused = 0;

  start (self, HUNT, "problem", -1);
  do
    {
      DamierPosition position = *damier_attempt_get_position (self->attempt);
      g_autoptr (GArray) moves = damier_rules_list_moves (STANDARD, &position);
      g_autofree char *saved = damier_attempt_save (self->attempt);

      for (guint i = 0; i < moves->len; i++)
        {
          const DamierMove *move = &g_array_index (moves, DamierMove, i);
          g_autoptr (DamierVerdict) verdict = damier_attempt_play (self->attempt, move, NULL, NULL);
          DamierPosition after;
          int score = -1;

          damier_rules_play (STANDARD, &position, move, &after, NULL);
          damier_tables_probe (self->tables, STANDARD, &after, &score);
          g_assert_cmpint (verdict->kind != DAMIER_VERDICT_MISSED, ==, score < 0);
          refused += verdict->kind == DAMIER_VERDICT_MISSED && verdict->line->len > 1;
          g_assert_true (damier_attempt_restore (self->attempt, saved));
        }
    }
  while (try (self, NULL) == DAMIER_VERDICT_GO_ON);
  g_assert_true (damier_attempt_is_solved (self->attempt));
  g_assert_cmpuint (refused, >, 0);
}

static void
test_the_tables_correct_the_result (Desk *self, gconstpointer data)
{
  start (self, FALSE_WIN, "problem", -1);
  wait_until (damier_attempt_get_task (self->attempt)->goal.kind == DAMIER_GOAL_DRAW_PROBLEM);
  g_assert_cmpstr (damier_attempt_get_text (self->attempt), ==,
                   "The file gives a win, but the endgame tables show that this is a draw.");
  while (try (self, NULL) == DAMIER_VERDICT_GO_ON)
    continue;
  g_assert_true (g_str_has_prefix (self->said, "The draw has been held."));
}

static void
test_the_tables_refute_a_written_move (Desk *self, gconstpointer data)
{
  start (self, "[FEN \"B:WK5:BK10,K18\"] 18-14 5-1 14-9 1-5 10-6 5x14 1-0", "problem", -1);
  try (self, "18-14");
  try (self, "14-9");
  g_assert_cmpint (try (self, "10-6"), ==, DAMIER_VERDICT_MISSED);
  g_assert_true (
      g_str_has_prefix (self->said, "That is the file’s move, but the endgame tables refute it."));
}

static void
test_only_the_main_line_solves (Desk *self, gconstpointer data)
{
  start (self, "[FEN \"B:W29,32:B1-8\"] 8-11 (5-9? {Slow.} 29-25) (6-10 29-25) 29-25 1-0",
         "problem", -1);
  assert_try (self, "5-9", MISSED, "The file marks that move as a mistake.\n\n5-9: Slow.");
  assert_try (self, "6-10", GO_ON, "That is not the file’s move, but it is good too.");
}

static void
test_a_lost_game_is_no_draw_held (Desk *self, gconstpointer data)
{
  start (self, "[FEN \"B:W21-32:B12\"] 1/2-1/2", "problem", -1);
  while (try (self, NULL) == DAMIER_VERDICT_GO_ON)
    continue;
  g_assert_false (damier_attempt_is_solved (self->attempt));
}

static void
test_the_solver_takes_the_winning_side (Desk *self, gconstpointer data)
{
  start (self, "[FEN \"W:WK1:BK10,K14\"] 0-1", "problem", -1);
  wait_until (
      g_str_has_prefix (damier_attempt_get_text (self->attempt), "The file gives another result"));
  g_assert_cmpint (damier_attempt_get_position (self->attempt)->to_move, ==, DAMIER_BLACK);
  g_assert_nonnull (strstr (damier_attempt_get_text (self->attempt), "White has played 1-"));
}

static void
test_next_goes_through_the_problems_of_a_file (Desk *self, gconstpointer data)
{
  g_autoptr (GBytes) text = g_bytes_new_static (SHOT GAME HUNT, strlen (SHOT GAME HUNT));
  g_autofree char *place = NULL;
  DamierProblemTally tally;

  damier_open_collection_load (self->file, NULL, text);
  wait_until (damier_open_collection_get_collection (self->file) != NULL &&
              !damier_open_collection_is_loading (self->file));
  start (self, SHOT, "problem", 0);
  try (self, "18-22");
  try (self, "14x23x32");
  g_assert_true (g_str_has_suffix (self->said, "|Solved · 1 of 2 problems solved"));
  tally =
      damier_problems_tally (self->progress, damier_open_collection_get_collection (self->file));
  g_assert_cmpint (tally.next, ==, 2);
  g_assert_cmpuint (damier_problems_count_solved (self->progress, STANDARD), ==, 1);
  g_assert_cmpuint (damier_problems_count_solved (self->progress, STACK_EM), ==, 0);

  g_assert_false (damier_book_practice_turn (self->practice, FALSE));
  g_assert_true (damier_book_practice_turn (self->practice, TRUE));
  assert_position (STANDARD, damier_attempt_get_position (self->attempt), "B:WK5:BK10,K14");
  place = damier_book_practice_describe_place (self->practice);
  g_assert_true (g_str_has_suffix (place, "2 of 2"));
  g_assert_false (damier_book_practice_turn (self->practice, TRUE));
}

static void
test_guessing_credits_a_good_move (Desk *self, gconstpointer data)
{
  start (self, GAME, "guess-black", -1);
  g_assert_cmpuint (damier_attempt_get_task (self->attempt)->goal.moves, ==, 3);
  assert_try (self, "9-14", GO_ON,
              "9-14 is a good move too. The game went on with 11-15.\n\n11-15: Old "
              "Faithful.\n\n23-19: Solid.|Found: 0 · As good: 1 · Missed: 0");
  g_assert_cmpint (try (self, "12-16"), ==, DAMIER_VERDICT_MISSED);

  relaunch (self);
  g_assert_true (damier_book_practice_resume (self->practice));
  assert_try (self, "8-11", GO_ON,
              "8-11 is the move of the game.|Found: 0 · As good: 1 · Missed: 1");
  assert_try (self, "4-8", SOLVED,
              "4-8 is the move of the game. The game ends here.|Found: 1 · As good: 1 · Missed: 1");
}

static void
test_guessing_for_the_second_player (Desk *self, gconstpointer data)
{
  start (self, GAME, "guess-white", -1);
  g_assert_cmpstr (damier_attempt_get_text (self->attempt), ==,
                   "Black has played 11-15.\n\n11-15: Old Faithful.");
  g_assert_cmpint (try (self, "23-19"), ==, DAMIER_VERDICT_GO_ON);
  g_assert_cmpint (try (self, "22-17"), ==, DAMIER_VERDICT_SOLVED);
  g_assert_false (start (self, "11-15 *", "guess-white", -1));
  g_assert_false (start (self, "11-15 *", "drill-white", -1));
  g_assert_false (start (self, GAME, "problem", -1));
  g_assert_false (start (self, GAME, "juggle", -1));
}

static void
test_a_drill_meets_each_reply (Desk *self, gconstpointer data)
{
  static const char *const lines[][4] = { { "11-15", "8-11" },
                                          { "11-15", "15x22", "8-11" },
                                          { "11-15", "15-18" } };

  start (self, REPERTOIRE, "drill-black", -1);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      for (const char *const *move = lines[i]; *move != NULL; move++)
        g_assert_cmpint (try (self, *move), ==,
                         move[1] != NULL ? DAMIER_VERDICT_GO_ON : DAMIER_VERDICT_SOLVED);
      g_assert_cmpint (damier_book_practice_turn (self->practice, TRUE), ==,
                       i + 1 < G_N_ELEMENTS (lines));
    }
}

static void
test_a_missed_drill_move_comes_back (Desk *self, gconstpointer data)
{
  g_autoptr (GArray) queue = NULL;
  g_autoptr (DamierTask) task = NULL;

  start (self, REPERTOIRE, "drill-black", -1);
  damier_book_practice_turn (self->practice, TRUE);
  damier_book_practice_turn (self->practice, TRUE);
  try (self, "11-15");
  assert_try (self, "12-16", MISSED,
              "The file marks that move as a mistake.\n\n12-16: Drops a man.|This move will come "
              "back in your five-minute practice.");
  g_assert_cmpint (try (self, "9-14"), ==, DAMIER_VERDICT_MISSED);

  queue = damier_mistakes_list (self->progress, STANDARD, TODAY + 1);
  g_assert_cmpuint (queue->len, ==, 1);
  task = damier_exercise_pose (&g_array_index (queue, DamierExercise, 0));
  g_clear_object (&self->attempt);
  self->attempt = damier_attempt_new (task, NULL);
  damier_verdict_free (damier_attempt_play (
      self->attempt, (DamierMove[]){ move_of (STANDARD, "7-11") }, NULL, NULL));
  g_assert_false (damier_attempt_is_solved (self->attempt));
  damier_verdict_free (damier_attempt_play (
      self->attempt, (DamierMove[]){ move_of (STANDARD, "8-11") }, NULL, NULL));
  g_assert_true (damier_attempt_is_solved (self->attempt));
}

/* Whatever the tree, "show me" gets to the end of every line, in each game. */
static void
test_every_tree_can_be_played_through (gconstpointer rules)
{
  static const char *const ways[] = { "guess-black", "guess-white", "drill-black", "drill-white" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (DamierGame) game = damier_game_new (rules, NULL);
  Desk self = { 0 };

  for (int i = 0; i < 120; i++)
    {
      if (i % 12 == 11)
        damier_game_go_to (game, pick_node (game, rand));
      play_at_random (game, rand);
    }
  set_up (&self, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_assert_true (damier_book_practice_start (self.practice, game, ways[i], -1));
      do
        while (!damier_attempt_is_solved (self.attempt))
          g_assert_cmpint (try (&self, NULL), !=, DAMIER_VERDICT_MISSED);
      while (damier_book_practice_turn (self.practice, TRUE));
    }
  tear_down (&self, NULL);
}

#define add_desk_test(name, test)                                                                  \
  g_test_add ("/book-practice/" name, Desk, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_desk_test ("a-problem-follows-its-solution", test_a_problem_follows_its_solution);
  add_desk_test ("a-hint-says-what-the-solution-does", test_a_hint_says_what_the_solution_does);
  add_desk_test ("any-move-that-keeps-the-result-passes",
                 test_any_move_that_keeps_the_result_passes);
  add_desk_test ("the-tables-correct-the-result", test_the_tables_correct_the_result);
  add_desk_test ("the-tables-refute-a-written-move", test_the_tables_refute_a_written_move);
  add_desk_test ("only-the-main-line-solves", test_only_the_main_line_solves);
  add_desk_test ("a-lost-game-is-no-draw-held", test_a_lost_game_is_no_draw_held);
  add_desk_test ("the-solver-takes-the-winning-side", test_the_solver_takes_the_winning_side);
  add_desk_test ("next-goes-through-the-problems-of-a-file",
                 test_next_goes_through_the_problems_of_a_file);
  add_desk_test ("guessing-credits-a-good-move", test_guessing_credits_a_good_move);
  add_desk_test ("guessing-for-the-second-player", test_guessing_for_the_second_player);
  add_desk_test ("a-drill-meets-each-reply", test_a_drill_meets_each_reply);
  add_desk_test ("a-missed-drill-move-comes-back", test_a_missed_drill_move_comes_back);
  add_test_for_each_game ("every-tree-can-be-played-through",
                          test_every_tree_can_be_played_through);
  return g_test_run ();
}
