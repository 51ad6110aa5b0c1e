/* The queue of mistakes, and the practice that is drawn from it. */

#include "../rules/support.h"
#include "learn/course.h"
#include "model/players.h"
#include "play/practice.h"
#include "play/training.h"

#define STANDARD (&damier_standard_rules)
#define TODAY 739000

/* 18-15 takes two for one, and 30-25 throws a man away. */
#define FEN "W:W18,20,22,28,29,30,31,32:B1,3,4,6,7,8,11,16,21"

static void
add_blunder (DamierProgress *progress, guint day)
{
  DamierPosition position = position_of (STANDARD, FEN);
  DamierMove played = move_of (STANDARD, "30-25");
  DamierMove better = move_of (STANDARD, "18-15");

  damier_mistakes_add_move (progress, &(DamierRetry){ STANDARD, position, played, better }, day);
}

static void
add_random_move (DamierProgress *progress, const DamierRules *rules, GRand *rand, guint day)
{
  DamierPosition position = rules->start;
  DamierMove played;
  DamierMove better;

  for (guint ply = 0; ply < 6; ply++)
    {
      pick_move (rand, rules, &position, &played);
      damier_rules_play (rules, &position, &played, &position, NULL);
    }
  pick_move (rand, rules, &position, &played);
  pick_move (rand, rules, &position, &better);
  damier_mistakes_add_move (progress, &(DamierRetry){ rules, position, played, better }, day);
}

static void
refuse (DamierProgress *progress, const char *fen, const char *text, guint day)
{
  DamierPosition position = position_of (STANDARD, fen);
  DamierMove move = move_of (STANDARD, text);
  DamierRefusal refusal;

  g_assert_false (damier_rules_play (STANDARD, &position, &move, NULL, &refusal));
  damier_mistakes_add_refusal (progress, STANDARD, &refusal, day);
}

/* S3, three times over. */
static void
stop_runs_short (DamierProgress *progress, guint day)
{
  refuse (progress, "B:W14,23:B9", "9x18", day);
  refuse (progress, "B:W15,24:B10", "10x19", day);
  refuse (progress, "B:W6,15:B1", "1x10", day);
}

static const DamierPuzzle *
miss_puzzle (DamierProgress *progress, const DamierRules *rules, guint day)
{
  DamierTrainer *trainer = damier_training_get_trainer (progress, rules);
  const DamierPuzzle *puzzle = damier_trainer_choose (trainer, NULL, day);

  damier_trainer_record (trainer, puzzle, DAMIER_TRY_MISSED, day);
  return puzzle;
}

static void
assert_queue (DamierProgress *progress, guint day, guint n_queued, guint n_due)
{
  g_autoptr (GArray) queue = damier_mistakes_list (progress, STANDARD, day);

  g_assert_cmpuint (queue->len, ==, n_queued);
  for (guint i = 0; i < queue->len; i++)
    g_assert_cmpint (damier_comeback_count_days_left (
                         g_array_index (queue, DamierExercise, i).comeback, day) == 0,
                     ==, i < n_due);
}

static void
record_all (DamierProgress *progress, DamierTry try, guint day)
{
  g_autoptr (GArray) queue = damier_mistakes_list (progress, STANDARD, day);

  for (guint i = 0; i < queue->len; i++)
    damier_mistakes_record (progress, &g_array_index (queue, DamierExercise, i), try, day);
}

static DamierProgress *
make_one_of_each (void)
{
  DamierProgress *progress = damier_progress_new (NULL);

  miss_puzzle (progress, STANDARD, TODAY);
  add_blunder (progress, TODAY);
  stop_runs_short (progress, TODAY);
  return progress;
}

static void
test_all_kinds_share_the_waits (void)
{
  static const guint waits[] = { 1, 3, 7, 21 };
  g_autoptr (DamierProgress) progress = make_one_of_each ();
  guint day = TODAY;

  g_assert_null (damier_practice_describe_offer (progress, &damier_race_rules, day + 1));
  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    {
      g_assert_null (damier_practice_describe_offer (progress, STANDARD, day));
      day += waits[i];
      record_all (progress, DAMIER_TRY_SOLVED, day - 1);
      assert_queue (progress, day - 1, 3, 0);
      assert_queue (progress, day, 3, 3);
      record_all (progress, DAMIER_TRY_SOLVED, day);
    }
  assert_queue (progress, day + 100, 0, 0);
}

static void
test_miss_starts_again_and_skip_waits_a_day (void)
{
  g_autoptr (DamierProgress) progress = make_one_of_each ();

  record_all (progress, DAMIER_TRY_SOLVED, TODAY + 1);
  record_all (progress, DAMIER_TRY_SKIPPED, TODAY + 9);
  assert_queue (progress, TODAY + 9, 3, 0);
  record_all (progress, DAMIER_TRY_SOLVED, TODAY + 10);
  assert_queue (progress, TODAY + 16, 3, 0);
  record_all (progress, DAMIER_TRY_MISSED, TODAY + 17);
  record_all (progress, DAMIER_TRY_SOLVED, TODAY + 18);
  assert_queue (progress, TODAY + 20, 3, 0);
  assert_queue (progress, TODAY + 21, 3, 3);
}

static void
test_wrong_clock_hides_nothing (void)
{
  g_autoptr (DamierProgress) progress = make_one_of_each ();

  assert_queue (progress, TODAY - 5000, 3, 3);
  record_all (progress, DAMIER_TRY_SKIPPED, TODAY - 5000);
  assert_queue (progress, TODAY - 5000, 3, 0);
}

static void
test_same_position_is_queued_once (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);

  add_blunder (progress, TODAY);
  add_blunder (progress, TODAY + 1);
  assert_queue (progress, TODAY + 1, 1, 1);
}

static void
test_only_an_often_broken_rule_is_queued (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);

  for (guint i = 0; i < 5; i++)
    {
      refuse (progress, NULL, "21-17", TODAY); /* not his piece, which is no numbered rule */
      refuse (progress, NULL, "9-17", TODAY);
    }
  refuse (progress, NULL, "10-18", TODAY);
  refuse (progress, NULL, "11-19", TODAY + 30);
  refuse (progress, NULL, "9-17", TODAY + 31);
  assert_queue (progress, TODAY + 31, 0, 0);
  refuse (progress, NULL, "10-18", TODAY + 32);
  assert_queue (progress, TODAY + 33, 1, 1);
}

static void
test_rule_broken_again_comes_sooner (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);

  stop_runs_short (progress, TODAY);
  stop_runs_short (progress, TODAY + 1);
  assert_queue (progress, TODAY + 1, 1, 1);
  record_all (progress, DAMIER_TRY_SOLVED, TODAY + 1);
  stop_runs_short (progress, TODAY + 2);
  assert_queue (progress, TODAY + 3, 1, 1);
}

static void
test_rule_comes_back_as_it_was_broken (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (GArray) queue = NULL;

  stop_runs_short (progress, TODAY);
  queue = damier_mistakes_list (progress, STANDARD, TODAY);
  for (guint step = 0; step < DAMIER_N_COMEBACKS; step++)
    {
      DamierExercise exercise = g_array_index (queue, DamierExercise, 0);
      g_autoptr (DamierTask) task = NULL;
      DamierNetMoveList moves;
      guint most_taken = 0;

      exercise.comeback.step = step;
      task = damier_exercise_pose (&exercise);
      STANDARD->list_net_moves (&task->start, &moves);
      for (guint i = 0; i < moves.length; i++)
        most_taken = MAX (most_taken, damier_squares_count (moves.moves[i].taken));
      g_assert_cmpuint (most_taken, >=, 2);
    }
}

/* Every rule that random clicks can break has a task to come back as. */
static void
test_every_broken_rule_comes_back (gconstpointer data)
{
  const DamierRules *rules = data;
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GArray) queue = NULL;
  g_autofree char *group = g_strconcat ("Mistakes ", damier_rules_get_game (rules)->id, NULL);
  g_auto (GStrv) keys = NULL;
  DamierPosition position = rules->start;
  DamierMove move;

  for (guint ply = 0; ply < 150 && pick_move (rand, rules, &position, &move); ply++)
    {
      for (guint i = 0; i < 20; i++)
        {
          DamierMove wrong = move;
          DamierRefusal refusal;

          wrong.length = (guint8) g_rand_int_range (rand, 2, MAX (move.length, 2) + 2);
          wrong.squares[wrong.length - 1] = (DamierSquare) g_rand_int_range (rand, 0, 64);
          if (!damier_rules_play (rules, &position, &wrong, NULL, &refusal))
            damier_mistakes_add_refusal (progress, rules, &refusal, TODAY);
        }
      damier_rules_play (rules, &position, &move, &position, NULL);
    }
  keys = damier_progress_list_keys (progress, group);
  queue = damier_mistakes_list (progress, rules, TODAY);
  g_assert_cmpuint (queue->len, >=, 2);
  g_assert_cmpuint (queue->len, ==, g_strv_length (keys));
  for (guint i = 0; i < queue->len; i++)
    {
      g_autoptr (DamierTask) task =
          damier_exercise_pose (&g_array_index (queue, DamierExercise, i));

      g_assert_true (task->rules == rules || task->rules == rules->within);
    }
}

static void
test_review_adds_own_mistakes (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  DamierFinding finding = { STANDARD, position_of (STANDARD, FEN), DAMIER_GRADE_BLUNDER };
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, &finding.position);

  finding.played = (DamierLine){ .length = 1, .moves = { move_of (STANDARD, "30-25") } };
  finding.better = (DamierLine){ .length = 1, .moves = { move_of (STANDARD, "18-15") } };
  damier_game_play (game, finding.played.moves, NULL);
  damier_review_record (game, damier_game_get_root (game), 100, NULL);
  damier_review_record (game, damier_game_get_cursor (game), 900, &finding);

  damier_mistakes_add_review (progress, game, TODAY);
  damier_game_set_level (game, DAMIER_WHITE, 1);
  damier_mistakes_add_review (progress, game, TODAY);
  assert_queue (progress, TODAY, 0, 0);

  damier_game_set_level (game, DAMIER_WHITE, DAMIER_PERSON);
  damier_game_set_level (game, DAMIER_BLACK, 1);
  damier_mistakes_add_review (progress, game, TODAY);
  add_blunder (progress, TODAY);
  assert_queue (progress, TODAY + 1, 1, 1);
}

static void
test_queue_is_bounded (gconstpointer rules)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GArray) queue = NULL;

  for (guint day = TODAY; day < TODAY + 2 * DAMIER_MAX_QUEUED_MOVES; day++)
    add_random_move (progress, rules, rand, day);
  queue = damier_mistakes_list (progress, rules, TODAY + 1000);
  g_assert_cmpuint (queue->len, ==, DAMIER_MAX_QUEUED_MOVES);
  g_assert_cmpuint (g_array_index (queue, DamierExercise, 0).comeback.day, >, TODAY + 25);
}

static void
test_damaged_entries_are_skipped_and_kept (void)
{
  static const char *const entries[][2] = {
    { "move-1", "" },
    { "move-2", "0 739000" },
    { "move-3", "x 739000 standard " FEN " 30-25 18-15" },
    { "move-4", "0 99999999999 standard " FEN " 30-25 18-15" },
    { "move-5", "9 739000 standard " FEN " 30-25 18-15" },
    { "move-6", "0 739000 standard " FEN " 30-21 18-15" },
    { "move-7", "0 739000 stack-em W:W22:B1 22-18 22-17" },
    { "move-with-a-very-long-name", "0 739000 standard " FEN " 30-25 18-15" },
    { "rule-S99", "0 739000 must-jump" },
    { "rule-", "0 739000 must-jump" },
    { "opening-12", "0 739000 from a later version" },
  };
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    damier_progress_set_string (progress, "Mistakes standard", entries[i][0], entries[i][1]);
  assert_queue (progress, TODAY + 1, 0, 0);

  for (guint i = 0; i < 2 * DAMIER_MAX_QUEUED_MOVES; i++)
    add_random_move (progress, STANDARD, rand, TODAY);
  record_all (progress, DAMIER_TRY_SOLVED, TODAY + 1);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autofree char *kept =
          damier_progress_get_string (progress, "Mistakes standard", entries[i][0]);

      g_assert_cmpstr (kept, ==, entries[i][1]);
    }
}

/* These files are never changed: what a release has written, every later one reads. */
static void
test_stored_queues_are_read (void)
{
  g_autoptr (DamierProgress) first =
      damier_progress_new (g_test_get_filename (G_TEST_DIST, "puzzles", "progress-1.ini", NULL));
  g_autoptr (DamierProgress) queued =
      damier_progress_new (g_test_get_filename (G_TEST_DIST, "play", "mistakes-1.ini", NULL));

  assert_queue (first, TODAY, 2, 0);
  assert_queue (first, TODAY + 2, 2, 1);
  assert_queue (first, TODAY + 3, 2, 2);
  assert_queue (queued, TODAY + 1, 3, 1);
  assert_queue (queued, TODAY + 3, 3, 2);
  assert_queue (queued, TODAY + 7, 3, 3);
}

static void
play (DamierPractice *practice, DamierAttempt *attempt, const char *text)
{
  DamierMove move = move_of (STANDARD, text);
  g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, &move, NULL, NULL);

  damier_practice_note (practice, attempt, TODAY + 1);
}

static void
assert_text (char *text, const char *wanted)
{
  g_assert_cmpstr (text, ==, wanted);
  g_free (text);
}

static void
test_practice_goes_through_the_kinds (void)
{
  g_autoptr (DamierProgress) progress = make_one_of_each ();
  DamierPractice practice = { progress };
  g_autoptr (DamierAttempt) attempt = NULL;

  g_assert_null (damier_practice_start (&practice, STANDARD, TODAY));
  g_object_unref (damier_practice_start (&practice, STANDARD, TODAY + 1));
  assert_text (damier_practice_describe_place (&practice), "1 of 3 · A rule to remember");

  attempt = damier_practice_next (&practice, TODAY + 1);
  assert_text (damier_practice_describe_place (&practice), "2 of 3 · From one of your games");
  play (&practice, attempt, "18-15");
  assert_text (damier_comeback_describe (practice.exercise.comeback, TODAY + 1),
               "This one comes back in 3 days.");

  g_object_unref (damier_practice_next (&practice, TODAY + 1));
  assert_text (damier_practice_describe_place (&practice), "3 of 3 · A puzzle that you missed");
  g_assert_null (damier_practice_next (&practice, TODAY + 1));
  g_assert_null (damier_practice_resume (&practice, TODAY + 1));
  assert_queue (progress, TODAY + 1, 3, 0);
  assert_queue (progress, TODAY + 2, 3, 2);
}

static void
test_breaking_the_rule_again_is_a_miss (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  DamierPractice practice = { progress };
  g_autoptr (DamierAttempt) attempt = NULL;
  g_autoptr (GArray) runs = NULL;
  DamierRefusal refusal = { 0 };

  stop_runs_short (progress, TODAY);
  record_all (progress, DAMIER_TRY_SOLVED, TODAY + 1);
  attempt = damier_practice_start (&practice, STANDARD, TODAY + 4);
  runs = damier_rules_list_moves (STANDARD, damier_attempt_get_position (attempt));
  for (guint i = 0; i < runs->len; i++)
    {
      DamierMove first_jump = g_array_index (runs, DamierMove, i);

      first_jump.length = 2;
      damier_rules_play (STANDARD, damier_attempt_get_position (attempt), &first_jump, NULL,
                         &refusal);
    }
  damier_verdict_free (damier_attempt_refuse (attempt, &refusal));
  g_assert_true (damier_practice_note (&practice, attempt, TODAY + 4));
  g_assert_cmpuint (practice.exercise.comeback.step, ==, 0);
  assert_queue (progress, TODAY + 5, 1, 1);
}

static void
test_practice_lasts_five_minutes (gconstpointer rules)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  DamierPractice practice = { progress };
  guint n_posed = 0;

  for (guint i = 0; i < 8; i++)
    miss_puzzle (progress, rules, TODAY);
  for (DamierAttempt *attempt = damier_practice_start (&practice, rules, TODAY + 1);
       attempt != NULL; attempt = damier_practice_next (&practice, TODAY + 1))
    {
      g_object_unref (attempt);
      n_posed++;
    }
  g_assert_cmpuint (n_posed, ==, 5);
  assert_text (damier_practice_describe_offer (progress, rules, TODAY + 1),
               "3 things that tripped you up are ready for another try.");
}

static void
test_miss_outlasts_a_launch (void)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  DamierPractice practice = { progress };
  DamierPractice later = { progress };
  g_autoptr (DamierAttempt) attempt = NULL;
  g_autoptr (DamierAttempt) resumed = NULL;

  add_blunder (progress, TODAY);
  attempt = damier_practice_start (&practice, STANDARD, TODAY + 1);
  play (&practice, attempt, "30-25");
  resumed = damier_practice_resume (&later, TODAY + 1);
  play (&later, resumed, "18-15");
  g_assert_true (damier_attempt_is_solved (resumed));
  assert_text (damier_comeback_describe (later.exercise.comeback, TODAY + 1),
               "This one comes back tomorrow.");
  assert_queue (progress, TODAY + 2, 1, 1);
}

static void
test_choice_comes_back_with_its_game (void)
{
  const DamierRules *game = &damier_stack_em_rules;
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) queue = NULL;
  g_autoptr (DamierTask) task = NULL;

  add_random_move (progress, damier_rules_get_choice (game), rand, TODAY);
  queue = damier_mistakes_list (progress, game, TODAY);
  g_assert_cmpuint (queue->len, ==, 1);
  task = damier_exercise_pose (&g_array_index (queue, DamierExercise, 0));
  g_assert_true (task->rules == damier_rules_get_choice (game));
  g_assert_nonnull (strstr (task->text, "A Jump Crowns"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistakes/all-kinds-share-the-waits", test_all_kinds_share_the_waits);
  g_test_add_func ("/mistakes/miss-starts-again-and-skip-waits-a-day",
                   test_miss_starts_again_and_skip_waits_a_day);
  g_test_add_func ("/mistakes/wrong-clock-hides-nothing", test_wrong_clock_hides_nothing);
  g_test_add_func ("/mistakes/same-position-is-queued-once", test_same_position_is_queued_once);
  g_test_add_func ("/mistakes/only-an-often-broken-rule-is-queued",
                   test_only_an_often_broken_rule_is_queued);
  g_test_add_func ("/mistakes/rule-broken-again-comes-sooner", test_rule_broken_again_comes_sooner);
  g_test_add_func ("/mistakes/rule-comes-back-as-it-was-broken",
                   test_rule_comes_back_as_it_was_broken);
  g_test_add_func ("/mistakes/review-adds-own-mistakes", test_review_adds_own_mistakes);
  g_test_add_func ("/mistakes/damaged-entries-are-skipped-and-kept",
                   test_damaged_entries_are_skipped_and_kept);
  g_test_add_func ("/mistakes/stored-queues-are-read", test_stored_queues_are_read);
  g_test_add_func ("/practice/goes-through-the-kinds", test_practice_goes_through_the_kinds);
  g_test_add_func ("/practice/breaking-the-rule-again-is-a-miss",
                   test_breaking_the_rule_again_is_a_miss);
  g_test_add_func ("/practice/miss-outlasts-a-launch", test_miss_outlasts_a_launch);
  add_test_for_each_game ("every-broken-rule-comes-back", test_every_broken_rule_comes_back);
  add_test_for_each_game ("queue-is-bounded", test_queue_is_bounded);
  add_test_for_each_game ("practice-lasts-five-minutes", test_practice_lasts_five_minutes);
  g_test_add_func ("/mistakes/a-choice-comes-back-with-its-game",
                   test_choice_comes_back_with_its_game);
  return g_test_run ();
}
