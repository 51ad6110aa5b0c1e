#include "learn/attempt.h"
#include "learn/puzzles/retry.h"
#include "rules/notation.h"

/* 18-15 starts a combination, and 30-25 throws a man away. */
#define FEN "W:W18,20,22,28,29,30,31,32:B1,3,4,6,7,8,11,16,21"
#define RETRY "standard " FEN " 30-25 18-15"

static DamierVerdict *
play (const char *line, const char *text)
{
  g_autoptr (DamierAttempt) attempt = NULL;
  g_autoptr (DamierTask) task = NULL;
  DamierRetry retry;
  DamierMove move;

  g_assert_true (damier_retry_read (&retry, line));
  g_assert_true (damier_move_parse (&move, retry.rules, text));
  task = damier_retry_pose (&retry);
  attempt = damier_attempt_new (task, NULL);
  return damier_attempt_play (attempt, &move, NULL, NULL);
}

static void
test_mistakes_are_listed (void)
{
  DamierFinding finding = { .grade = DAMIER_GRADE_BLUNDER, .played.length = 1, .better.length = 1 };
  g_autoptr (DamierGame) game = NULL;
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;
  DamierRetry retry;

  g_assert_true (damier_retry_read (&retry, RETRY));
  game = damier_game_new (retry.rules, &retry.position);
  damier_game_play (game, &retry.played, NULL);
  before = damier_retries_list (game);
  g_assert_null (before[0]);

  finding.rules = retry.rules;
  finding.position = retry.position;
  finding.played.moves[0] = retry.played;
  finding.better.moves[0] = retry.better;
  damier_review_record (game, damier_game_get_root (game), 100, NULL);
  damier_review_record (game, damier_game_get_cursor (game), 900, &finding);
  after = damier_retries_list (game);
  g_assert_cmpstrv (after, ((const char *[]){ RETRY, NULL }));
}

static void
test_same_mistake_is_punished (void)
{
  g_autoptr (DamierVerdict) again = play (RETRY, "30-25");
  g_autoptr (DamierVerdict) better = play (RETRY, "18-15");

  g_assert_cmpint (again->kind, ==, DAMIER_VERDICT_MISSED);
  g_assert_nonnull (strstr (again->text, "played in the game"));
  g_assert_cmpuint (again->line->len, >, 1);
  g_assert_nonnull (strstr (again->text, "This lets Black take a piece on 25 for nothing."));
  g_assert_cmpint (better->kind, ==, DAMIER_VERDICT_SOLVED);
  g_assert_true (g_str_has_prefix (
      better->text, "That is better than the move in the game. It wins three pieces for two."));
}

static void
test_an_answer_is_compared_with_the_game (void)
{
  g_autoptr (DamierVerdict) verdict = play ("standard B:W22,30,31,32:B1,2,3,14 14-18 1-5", "1-5");
  g_autoptr (DamierVerdict) race = play ("coast-to-coast B:Wf6:Bc3,e4,h1 e4-e5 h1-h2", "h1-h2");

  g_assert_true (g_str_has_suffix (verdict->text, ". In the game, 14-18 gave away a piece."));
  g_assert_null (strstr (verdict->text, "This"));
  g_assert_true (
      g_str_has_suffix (race->text, ". In the game, e4-e5 left your opponent a ladder."));
}

/* As if the review had seen further than the task's own search does. */
static void
test_review_has_the_last_word (void)
{
  g_autoptr (DamierVerdict) again = play ("standard " FEN " 18-15 30-25", "18-15");
  g_autoptr (DamierVerdict) better = play ("standard " FEN " 18-15 30-25", "30-25");

  g_assert_cmpint (again->kind, ==, DAMIER_VERDICT_MISSED);
  g_assert_cmpint (better->kind, ==, DAMIER_VERDICT_SOLVED);
}

static void
test_damaged_line_is_refused (void)
{
  static const char *const lines[] = {
    "",
    "standard " FEN " 30-25",
    "chess " FEN " 30-25 18-15",
    "standard W:W99:B1 30-25 18-15",
    "standard " FEN " 30-25 18-9",
    RETRY " and more",
  };
  DamierRetry retry;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    g_assert_false (damier_retry_read (&retry, lines[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/retry/mistakes-are-listed", test_mistakes_are_listed);
  g_test_add_func ("/retry/same-mistake-is-punished", test_same_mistake_is_punished);
  g_test_add_func ("/retry/an-answer-is-compared-with-the-game",
                   test_an_answer_is_compared_with_the_game);
  g_test_add_func ("/retry/review-has-the-last-word", test_review_has_the_last_word);
  g_test_add_func ("/retry/damaged-line-is-refused", test_damaged_line_is_refused);
  return g_test_run ();
}
