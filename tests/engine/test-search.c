/* The search: its scores against a plain minimax, its limits, and what it knows of the history. */

#include "engine/searcher.h"
#include "engine/transposition-table.h"
#include "support.h"

static int
minimax (const DamierSearcher *searcher, const DamierPosition *position, int depth, int ply)
{
  DamierNetMoveList moves;
  int best = ply - DAMIER_SCORE_WIN;

  searcher->rules->list_net_moves (position, &moves);
  if (moves.length > 0 && depth <= 0 && moves.moves[0].taken == 0)
    return searcher->count_plainly (position);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      int score;

      searcher->rules->apply (&after, &moves.moves[i]);
      score = -minimax (searcher, &after, depth - 1, ply + 1);
      best = MAX (best, score);
    }
  return best;
}

static void
test_equals_minimax (gconstpointer data)
{
  const DamierSearcher *searcher = damier_searcher_find (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int depth = searcher->has_captures ? 4 : 2;

  for (int i = 0; i < 40; i++)
    {
      DamierPosition position = wander (data, rand, 80).position;
      g_autoptr (DamierAnswer) answer = NULL;
      DamierHistory history;

      damier_history_start (&history, data, &position);
      answer =
          ask (&history,
               (DamierQuestion){
                   .depth = depth, .n_lines = G_MAXUINT, .is_exhaustive = TRUE, .is_plain = TRUE });
      g_assert_cmpint (answer->lines[0].score, ==, minimax (searcher, &position, depth, 0));
      for (guint line = 0; line < answer->n_lines; line++)
        {
          DamierPosition after;

          damier_rules_play (data, &position, answer->lines[line].moves, &after, NULL);
          g_assert_cmpint (answer->lines[line].score, ==,
                           -minimax (searcher, &after, (int) answer->depth - 1, 1));
        }
    }
}

/* An exhaustive search has one right answer, whatever other threads leave in the table. */
static void
test_threads_agree (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 4; i++)
    {
      DamierHistory history = wander (rules, rand, 20);
      DamierQuestion question = { .depth = damier_searcher_find (rules)->has_captures ? 6 : 3,
                                  .n_lines = 3,
                                  .is_exhaustive = TRUE };
      g_autoptr (DamierAnswer) alone = ask (&history, question);
      g_autoptr (DamierAnswer) together = NULL;

      question.threads = 3;
      together = ask (&history, question);
      g_assert_cmpuint (together->n_lines, ==, alone->n_lines);
      for (guint line = 0; line < alone->n_lines; line++)
        g_assert_cmpint (together->lines[line].score, ==, alone->lines[line].score);
    }
}

static void
test_threads_stop (void)
{
  DamierHistory history = history_of (STANDARD, NULL, NULL);
  g_autoptr (DamierAnswer) answer =
      ask (&history, (DamierQuestion){ .nodes = 100000, .threads = 4 });

  g_assert_cmpuint (answer->n_lines, ==, 1);
  g_assert_cmpuint (answer->nodes, >=, 100000);
}

static void
test_level_ignores_threads (void)
{
  DamierHistory history = history_of (STANDARD, NULL, NULL);
  g_autoptr (DamierAnswer) alone = ask (&history, (DamierQuestion){ .level = 7 });
  g_autoptr (DamierAnswer) asked = ask (&history, (DamierQuestion){ .level = 7, .threads = 4 });

  g_assert_cmpuint (asked->nodes, ==, alone->nodes);
  g_assert_cmpint (asked->lines[0].score, ==, alone->lines[0].score);
}

static void
test_torn_entry_is_a_miss (void)
{
  const guint64 key = 0x123456789abcdef0;
  DamierTranspositionTable table;
  DamierTransposition entry = { .score = -77, .depth = 9 };

  damier_transposition_table_init (&table, 1024);
  damier_transposition_table_forget (&table);
  damier_transposition_table_store (&table, key, entry);
  g_assert_true (damier_transposition_table_find (&table, key, &entry));
  g_assert_cmpint (entry.score, ==, -77);

  entry.score = 500;
  damier_transposition_table_choose (&table, key)->word = entry.word;
  g_assert_false (damier_transposition_table_find (&table, key, &entry));
  damier_transposition_table_release (&table);
}

static void
test_lines_are_legal_and_sorted (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 30; i++)
    {
      DamierHistory history = wander (rules, rand, 120);
      g_autoptr (GArray) moves = damier_rules_list_moves (rules, &history.position);
      g_autoptr (DamierAnswer) answer =
          ask (&history, (DamierQuestion){ .nodes = 8000, .n_lines = 3 });

      g_assert_cmpuint (answer->n_lines, ==, MIN (moves->len, 3));
      g_assert_cmpuint (answer->nodes, <=, 8100);
      for (const DamierLine *line = answer->lines; line < answer->lines + answer->n_lines; line++)
        {
          DamierHistory followed = history;

          g_assert_true (line == answer->lines || line->score <= line[-1].score);
          for (guint ply = 0; ply < line->length; ply++)
            damier_history_play (&followed, &line->moves[ply]);
        }
    }
}

static void
test_repeats_its_answer (gconstpointer rules)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 16; i++)
    {
      DamierHistory history = wander (rules, rand, 60);
      DamierQuestion question = { .level = i % 9, .seed = i, .nodes = 10000 };
      g_autoptr (DamierAnswer) fresh = ask (&history, question);
      g_autoptr (DamierAnswer) used = NULL;

      damier_history_pose (&history, &question);
      used = damier_engine_search (engine, &question);
      g_assert_cmpuint (used->nodes, ==, fresh->nodes);
      g_assert_cmpint (used->lines[0].score, ==, fresh->lines[0].score);
      g_assert_cmpstr (text_of (rules, used->lines[0].moves), ==,
                       text_of (rules, fresh->lines[0].moves));
    }
}

static void
test_finds_the_move (void)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    const char *move;
    int score; /* at least */
  } cases[] = {
    { STANDARD, "B:W18,27:B14", "14x23x32", DAMIER_SCORE_WIN - 1 },
    { STANDARD, "B:WK29:BK18", "18-22", DAMIER_SCORE_WIN - 3 },
    { STANDARD, "B:W19,27:B7,10,11", "11-15", 100 },
    { RACE, "B:Wb2,h7:BKc3", "c3-a1", DAMIER_SCORE_WIN - 1 },
    { STACK_EM, "W:W22:B18", "22x15", DAMIER_SCORE_WIN - 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierHistory history = history_of (cases[i].rules, cases[i].fen, NULL);
      g_autoptr (DamierAnswer) answer = ask (&history, (DamierQuestion){ .nodes = 50000 });

      g_assert_cmpstr (text_of (history.rules, answer->lines[0].moves), ==, cases[i].move);
      g_assert_cmpint (answer->lines[0].score, >=, cases[i].score);
    }
}

static void
test_no_move (void)
{
  DamierHistory history = history_of (STANDARD, "B:W32:B28", NULL);
  g_autoptr (DamierAnswer) answer = ask (&history, (DamierQuestion){ 0 });
  g_autoptr (DamierAnswer) at_level = ask (&history, (DamierQuestion){ .level = 3 });

  g_assert_cmpuint (answer->n_lines + at_level->n_lines, ==, 0);
}

static void
test_passes (void)
{
  DamierHistory history = history_of (RACE, "B:Wa8,b8,c8,b7,c7,b6,c5:Ba7", NULL);
  g_autoptr (DamierAnswer) answer = ask (&history, (DamierQuestion){ .depth = 4 });

  g_assert_cmpstr (text_of (RACE, answer->lines[0].moves), ==, "pass");
}

static int
score_move (const DamierHistory *history, const char *text)
{
  DamierMove move = move_of (history->rules, text);
  g_autoptr (DamierAnswer) answer =
      ask (history, (DamierQuestion){ .depth = 6, .only = &move, .n_only = 1 });

  g_assert_cmpstr (text_of (history->rules, answer->lines[0].moves), ==, text);
  return answer->lines[0].score;
}

/* S7, K7. */
static void
test_third_time_draws (gconstpointer rules)
{
  const char *fen = "B:WK32:BK1,K2,K3";
  DamierHistory fresh = history_of (rules, fen, "1-5 32-28 5-1");
  DamierHistory again = history_of (rules, fen, "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  DamierHistory ahead =
      history_of (rules, "W:WK28:BK5,K2,K3", "28-32 5-1 32-28 1-5 28-32 5-1 32-28");
  g_autoptr (DamierAnswer) answer = ask (&ahead, (DamierQuestion){ .depth = 6 });

  g_assert_cmpint (score_move (&fresh, "28-32"), <, -50);
  g_assert_cmpint (score_move (&again, "28-32"), ==, 0);
  g_assert_cmpint (score_move (&ahead, "1-5"), ==, 0);
  g_assert_cmpint (answer->lines[0].score, >, 50);
}

/* S7, K7: only the man's move saves the win, and a win on the last ply stands. */
static void
test_eighty_plies_draw (gconstpointer rules)
{
  DamierHistory history = history_of (rules, "B:WK32:BK1,K2,12", NULL);
  DamierHistory last = history_of (rules, "B:W5:BK6", NULL);

  history.stall.plies = last.stall.plies = STANDARD->stall_limit - 1;
  g_assert_cmpint (score_move (&history, "1-6"), ==, 0);
  g_assert_cmpint (score_move (&history, "12-16"), >, 50);
  g_assert_cmpint (score_move (&last, "6-1"), ==, DAMIER_SCORE_WIN - 1);
}

/* C10: neither move is a new low, and only one leaves the camp. */
static void
test_stalled_race (void)
{
  DamierHistory history = history_of (RACE, "B:WKh4:Bb4", NULL);
  DamierHistory other_lags = history_of (RACE, "B:Wh7:Bb4", NULL);

  history.stall = other_lags.stall = (DamierStall){ RACE->stall_limit - 1, { 1, 1 } };
  g_assert_cmpint (score_move (&history, "b4-c3"), ==, 1 - DAMIER_SCORE_WIN);
  g_assert_cmpint (score_move (&history, "b4-c5"), ==, 0);
  g_assert_cmpint (score_move (&other_lags, "b4-c3"), ==, 0);
  g_assert_cmpint (score_move (&other_lags, "b4-c5"), ==, DAMIER_SCORE_WIN - 1);
}

static void
cancel_at_depth_three (const DamierAnswer *answer, gpointer cancellable)
{
  g_assert_cmpuint (answer->depth, <=, 3);
  if (answer->depth == 3)
    g_cancellable_cancel (cancellable);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* These searches have no limit: only cancelling ends them. */
static void
test_cancels (gconstpointer rules)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  DamierHistory history = history_of (rules, NULL, NULL);
  DamierQuestion question = { .cancellable = cancellable };
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
  g_autoptr (DamierAnswer) during = NULL;
  g_autoptr (DamierAnswer) before = NULL;
  g_autoptr (DamierAnswer) between = NULL;

  damier_history_pose (&history, &question);
  during = damier_engine_search (engine, &question);
  g_thread_join (thread);
  before = damier_engine_search (engine, &question);
  g_assert_cmpuint (during->n_lines + before->n_lines, ==, 0);
  g_assert_cmpuint (before->nodes, <=, 1);

  g_cancellable_reset (cancellable);
  question.progress = cancel_at_depth_three;
  question.progress_data = cancellable;
  between = damier_engine_search (engine, &question);
  g_assert_cmpuint (between->depth, ==, 3);
  g_assert_cmpuint (between->n_lines, ==, 0);
}

static void
test_time_ends_it (gconstpointer rules)
{
  DamierHistory history = history_of (rules, NULL, NULL);

  for (int by_cpu = FALSE; by_cpu <= TRUE; by_cpu++)
    {
      g_autoptr (DamierAnswer) answer =
          ask (&history, (DamierQuestion){ .milliseconds = 1, .counts_cpu_time = by_cpu });

      g_assert_cmpuint (answer->n_lines, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("exhaustive-search-equals-minimax", test_equals_minimax);
  add_test_for_each_game ("lines-are-legal-and-sorted", test_lines_are_legal_and_sorted);
  add_test_for_each_game ("same-question-same-answer", test_repeats_its_answer);
  add_test_for_each_game ("cancelling-ends-the-search", test_cancels);
  add_test_for_each_game ("time-ends-the-search", test_time_ends_it);
  add_test_for_each_game ("threads-agree-with-one", test_threads_agree);
  g_test_add_func ("/search/threads-stop-at-the-limit", test_threads_stop);
  g_test_add_func ("/search/a-level-has-one-thread", test_level_ignores_threads);
  g_test_add_func ("/search/a-torn-entry-is-a-miss", test_torn_entry_is_a_miss);
  g_test_add_func ("/search/finds-the-move", test_finds_the_move);
  g_test_add_func ("/search/no-move-no-line", test_no_move);
  g_test_add_func ("/coast-to-coast/passes-when-it-must", test_passes);
  g_test_add_func ("/coast-to-coast/knows-who-loses-a-stalled-race", test_stalled_race);
  g_test_add_data_func ("/standard/third-time-draws", STANDARD, test_third_time_draws);
  g_test_add_data_func ("/stack-em/third-time-draws", STACK_EM, test_third_time_draws);
  g_test_add_data_func ("/standard/eighty-plies-draw", STANDARD, test_eighty_plies_draw);
  g_test_add_data_func ("/stack-em/eighty-plies-draw", STACK_EM, test_eighty_plies_draw);
  return g_test_run ();
}
