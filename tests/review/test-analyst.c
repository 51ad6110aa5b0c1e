/* The analyst answers about the position last asked, and then rests. */

#include "learn/review/analyst.h"
#include "support.h"

static const DamierAnswer *
await (DamierAnalyst *analyst)
{
  while (damier_analyst_is_busy (analyst))
    g_main_context_iteration (NULL, TRUE);
  return damier_analyst_get_answer (analyst);
}

static void
assert_about_the_cursor (DamierAnalyst *analyst, DamierGame *game)
{
  const DamierAnswer *answer = damier_analyst_get_answer (analyst);

  g_assert_cmpuint (answer->n_lines, >, 0);
  for (guint i = 0; i < answer->n_lines; i++)
    g_assert_true (damier_rules_play (damier_game_get_rules (game), damier_game_get_position (game),
                                      &answer->lines[i].moves[0], NULL, NULL));
}

static void
test_no_stale_answer (gconstpointer data)
{
  g_autoptr (DamierGame) game = play_carelessly (data, 1, 5, 40);
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, TEST_NODES);

  g_signal_connect (analyst, "changed", G_CALLBACK (assert_about_the_cursor), game);
  for (; damier_game_can_undo (game); damier_game_undo (game))
    {
      damier_analyst_ask (analyst, data, damier_game_get_cursor (game));
      g_assert_null (damier_analyst_get_answer (analyst));
      if (damier_game_get_cursor (game)->ply % 2 == 0)
        await (analyst);
    }
  damier_analyst_ask (analyst, data, damier_game_get_cursor (game));
  g_assert_cmpuint (await (analyst)->n_lines, ==, DAMIER_ANALYST_LINES);

  damier_analyst_ask (analyst, data, damier_game_get_cursor (game));
  g_assert_false (damier_analyst_is_busy (analyst));
}

static void
test_answers_while_it_searches (void)
{
  g_autoptr (DamierGame) game = damier_game_new (&damier_standard_rules, NULL);
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (NULL, G_MAXINT64);

  damier_analyst_ask (analyst, &damier_standard_rules, damier_game_get_root (game));
  while (damier_analyst_get_answer (analyst) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (damier_analyst_is_busy (analyst));

  damier_analyst_stop (analyst);
  g_assert_false (damier_analyst_is_busy (analyst));
  g_assert_null (damier_analyst_get_answer (analyst));
}

static void
test_exact_results (void)
{
  g_autoptr (DamierTables) tables =
      damier_tables_new (g_test_get_filename (G_TEST_BUILT, "review", "tables", NULL));
  g_autoptr (DamierAnalyst) analyst = damier_analyst_new (tables, TEST_NODES);
  g_autoptr (DamierGame) game = game_of ("[FEN \"B:W30,32:B1,23\"] *");
  const DamierAnswer *answer;

  damier_analyst_ask (analyst, &damier_standard_rules, damier_game_get_root (game));
  answer = await (analyst);
  g_assert_true (answer->is_exact);
  g_assert_cmpint (answer->lines[0].score, ==, DAMIER_SCORE_WIN - 109);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("no-answer-is-stale", test_no_stale_answer);
  g_test_add_func ("/analyst/answers-while-it-searches", test_answers_while_it_searches);
  g_test_add_func ("/analyst/the-tables-give-exact-results", test_exact_results);
  return g_test_run ();
}
