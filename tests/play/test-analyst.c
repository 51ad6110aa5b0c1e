/* The analyst answers about the position last asked, says only what is proven, and then rests. */

#include "engine/proof.h"
#include "play/analyst.h"
#include "support.h"

#define NODES 30000

static const DamierAnalysis *
await (DamierAnalyst *analyst)
{
  wait_until (!damier_analyst_is_busy (analyst));
  return damier_analyst_get_analysis (analyst);
}

static void
ask (DamierAnalyst *analyst, DamierGame *game)
{
  damier_analyst_ask (analyst, damier_game_get_rules (game), damier_game_get_cursor (game));
}

static void
assert_about_the_cursor (DamierAnalyst *analyst, DamierGame *game)
{
  const DamierAnalysis *analysis = damier_analyst_get_analysis (analyst);
  DamierNetMoveList moves;

  analysis->rules->list_net_moves (damier_game_get_position (game), &moves);
  g_assert_cmpuint (analysis->n_moves, ==, moves.length);
  for (guint i = 0; i < analysis->n_moves; i++)
    g_assert_true (damier_rules_play (analysis->rules, damier_game_get_position (game),
                                      &analysis->moves[i].line.moves[0], NULL, NULL));
}

static void
test_no_stale_answer (gconstpointer rules)
{
  g_autoptr (DamierGame) game = damier_game_new (rules, NULL);
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, NODES);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_signal_connect (analyst, "changed", G_CALLBACK (assert_about_the_cursor), game);
  for (int ply = 0; ply < 5; ply++)
    {
      play_at_random (game, rand);
      ask (analyst, game);
      g_assert_null (damier_analyst_get_analysis (analyst));
      if (ply % 2 == 0)
        await (analyst);
    }
  ask (analyst, game);
  g_assert_false (damier_analyst_is_busy (analyst));
}

static void
test_answers_while_it_searches (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, G_MAXINT64);

  ask (analyst, game);
  wait_until (damier_analyst_get_analysis (analyst) != NULL);
  g_assert_true (damier_analyst_is_busy (analyst));

  damier_analyst_forget (analyst);
  g_assert_false (damier_analyst_is_busy (analyst));
  g_assert_null (damier_analyst_get_analysis (analyst));
}

static void
test_goes_deeper_until_stopped (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, 1000);
  guint depth;

  ask (analyst, game);
  depth = await (analyst)->depth;
  damier_analyst_go_deeper (analyst);
  wait_until (damier_analyst_get_analysis (analyst)->depth >= depth + 4);
  g_assert_true (damier_analyst_is_going_deeper (analyst));

  damier_analyst_stop (analyst);
  ask (analyst, game);
  g_assert_false (damier_analyst_is_busy (analyst));
  g_assert_cmpuint (damier_analyst_get_analysis (analyst)->depth, >=, depth + 4);
  g_assert_cmpint (damier_analysis_get_fate (await (analyst)), ==, DAMIER_FATE_UNKNOWN);
}

static void
test_going_deeper_ends_when_all_is_known (void)
{
  g_autoptr (DamierGame) game = game_of (RACE, "B:Wb2,h7:BKe5", "");
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, 10);

  ask (analyst, game);
  g_assert_false (damier_analysis_is_complete (await (analyst)));
  damier_analyst_go_deeper (analyst);
  g_assert_true (damier_analysis_is_complete (await (analyst)));
  g_assert_cmpint (damier_analysis_get_fate (await (analyst)), ==, DAMIER_FATE_WIN);
}

static void
assert_words (char *words, const char *expected)
{
  g_assert_cmpstr (words, ==, expected);
  g_free (words);
}

static void
test_verdicts (void)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    const char *verdict;
    const char *best;
    gboolean is_exact;
  } cases[] = {
    { STANDARD, "B:W30:B25", "Black wins in 7 moves", "Win in 7", TRUE },
    { STANDARD, "W:WK29:BK22,K1", "Black wins in 1 move", "Loss in 1", TRUE },
    { STANDARD, "B:WK32:BK1", "Draw", "Draw", TRUE },
    { STANDARD, "B:W6,15,24,K29:BK1", "Draw", "Draw", FALSE },
    { INTERNATIONAL, "W:WK46:BK28", "White wins in 1 move", "Win in 1", TRUE },
    { STACK_EM, "W:W22:B18", "White wins in 1 move", "Win in 1", FALSE },
    { RACE, "B:Wb2,h7:BKc3", "Black wins in 1 move", "Win in 1", FALSE },
  };
  g_autoptr (DamierTables) tables = open_tables ();
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (tables, NODES);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = game_of (cases[i].rules, cases[i].fen, "");

      ask (analyst, game);
      assert_words (damier_analysis_describe (await (analyst)), cases[i].verdict);
      assert_words (damier_analysis_describe_move (await (analyst), 0), cases[i].best);
      g_assert_cmpint (await (analyst)->is_exact, ==, cases[i].is_exact);
    }
}

/* S7, K7: the side that is lost can repeat the position a third time. */
static void
test_a_repetition_is_a_known_draw (gconstpointer rules)
{
  g_autoptr (DamierGame) game =
      game_of (rules, "B:WK32:BK1,K2,K3", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, NODES);

  ask (analyst, game);
  assert_words (damier_analysis_list_moves (await (analyst), DAMIER_FATE_DRAW, 0), "Draw: 28-32");
}

/* The tables are the truth here, and the proof does without them. Near the fortieth move, it can
 * see to the end of the game. */
static void
test_no_false_draw (void)
{
  g_autoptr (DamierTables) tables = open_tables ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint counts[2] = { 0 };

  damier_tables_load (tables, STANDARD, NULL);
  for (int i = 0; i < 100; i++)
    {
      g_autoptr (DamierGame) game = game_of (STANDARD, "B:WK22:BK10,K11", "");
      DamierHistory history;
      gboolean is_drawn;
      int score;

      for (int ply = g_rand_int_range (rand, 0, 12); ply > 0; ply--)
        play_at_random (game, rand);
      damier_history_start (&history, STANDARD, damier_game_get_position (game));
      history.stall.plies = DAMIER_MAX_STALL - 3;
      g_assert_true (damier_tables_probe (tables, STANDARD, &history.position, &score));
      is_drawn = damier_prove_draw (&history, NULL, 1000);
      if (damier_score_has_distance (score) && damier_score_get_plies (score) <= 3)
        g_assert_false (is_drawn);
      counts[is_drawn]++;
    }
  g_assert_cmpuint (counts[FALSE], >, 5);
  g_assert_cmpuint (counts[TRUE], >, 5);
}

/* `scores` are those of the first moves of Standard, in the order of their list. */
static void
add_answer (DamierAnalysis *analysis, guint depth, const int *scores, guint n_scores)
{
  g_autoptr (GArray) moves = damier_rules_list_moves (STANDARD, &STANDARD->start);
  DamierLine lines[3];

  for (guint i = 0; i < n_scores; i++)
    lines[i] = (DamierLine){ scores[i], 1, { g_array_index (moves, DamierMove, i) } };
  damier_analysis_add (analysis,
                       &(DamierAnswer){ .depth = depth, .n_lines = n_scores, .lines = lines });
}

static void
test_proofs_outlast_estimates (void)
{
  g_autoptr (DamierAnalysis) analysis = damier_analysis_new (STANDARD, &STANDARD->start);

  add_answer (analysis, 5, (int[]){ 9, 0, -9 }, 3);
  add_answer (analysis, 9, (int[]){ -DAMIER_SCORE_KNOWN_WIN }, 1);
  assert_words (damier_analysis_describe (analysis), "Even");
  assert_words (damier_analysis_describe_move (analysis, 2), "Loss");

  add_answer (analysis, 3, (int[]){ 50, 50, DAMIER_SCORE_KNOWN_WIN }, 3);
  add_answer (analysis, 12, (int[]){ 0, 0, 0 }, 3);
  assert_words (damier_analysis_describe (analysis), "Black wins");
  assert_words (damier_analysis_describe_move (analysis, 0), "Win");
  assert_words (damier_analysis_describe_move (analysis, 1), "Even");
  assert_words (damier_analysis_describe_move (analysis, 2), "Loss");
  g_assert_false (damier_analysis_is_complete (analysis));

  add_answer (analysis, 13, (int[]){ 0, 0, DAMIER_SCORE_WIN - 9 }, 3);
  assert_words (damier_analysis_describe (analysis), "Black wins in 5 moves");
}

/* A move that draws makes no draw of a position where another might win. */
static void
test_a_draw_needs_every_move (void)
{
  g_autoptr (DamierAnalysis) analysis = damier_analysis_new (STANDARD, &STANDARD->start);

  add_answer (analysis, 5, (int[]){ 0, -9 }, 2);
  analysis->moves[0].fate = DAMIER_FATE_DRAW;
  assert_words (damier_analysis_describe (analysis), "Even");
  add_answer (analysis, 6, (int[]){ 0, 8 - DAMIER_SCORE_WIN }, 2);
  assert_words (damier_analysis_describe (analysis), "Draw");
}

/* The figures follow the fit, so only their agreement with the chances is checked. */
static void
test_odds_make_up_the_chances (void)
{
  g_autoptr (DamierAnalysis) analysis = damier_analysis_new (STANDARD, &STANDARD->start);
  g_autofree char *odds = NULL;
  g_autofree char *verdict = NULL;
  g_auto (GStrv) words = NULL;
  gint64 black, draw, white;

  add_answer (analysis, 5, (int[]){ -20 }, 1);
  verdict = damier_analysis_describe (analysis);
  g_assert_true (g_str_has_prefix (verdict, "White scores "));
  odds = damier_analysis_describe_odds (analysis);
  words = g_regex_split_simple ("\\D+", odds, 0, 0);
  black = g_ascii_strtoll (words[1], NULL, 10);
  draw = g_ascii_strtoll (words[2], NULL, 10);
  white = g_ascii_strtoll (words[3], NULL, 10);
  g_assert_cmpint (black + draw + white, ==, 100);
  g_assert_cmpint (white, >, black);
  g_assert_cmpint (ABS (10 * black + 5 * draw - damier_analysis_get_black_chances (analysis)), <=,
                   10);

  add_answer (analysis, 6, (int[]){ DAMIER_SCORE_KNOWN_WIN }, 1);
  g_assert_null (damier_analysis_describe_odds (analysis));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("no-answer-is-stale", test_no_stale_answer);
  g_test_add_func ("/analyst/answers-while-it-searches", test_answers_while_it_searches);
  g_test_add_func ("/analyst/goes-deeper-until-stopped", test_goes_deeper_until_stopped);
  g_test_add_func ("/analyst/going-deeper-ends-when-all-is-known",
                   test_going_deeper_ends_when_all_is_known);
  g_test_add_func ("/analyst/says-win-draw-or-loss", test_verdicts);
  g_test_add_data_func ("/stack-em/a-repetition-is-a-known-draw", STACK_EM,
                        test_a_repetition_is_a_known_draw);
  g_test_add_data_func ("/standard/a-repetition-is-a-known-draw", STANDARD,
                        test_a_repetition_is_a_known_draw);
  g_test_add_func ("/analysis/proofs-outlast-estimates", test_proofs_outlast_estimates);
  g_test_add_func ("/analysis/a-draw-needs-every-move", test_a_draw_needs_every_move);
  g_test_add_func ("/analysis/odds-make-up-the-chances", test_odds_make_up_the_chances);
  g_test_add_func ("/analysis/no-false-draw", test_no_false_draw);
  return g_test_run ();
}
