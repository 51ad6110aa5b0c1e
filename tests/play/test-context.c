/* A context holds all that is one learner's, and nothing of another's. */

#include "play/context.h"
#include "support.h"

static DamierContext *
open_context (const char *learner)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), learner, NULL);
  g_autoptr (GSettings) settings = fresh_settings ();
  g_autoptr (DamierTables) tables = damier_tables_new (g_get_user_cache_dir ());

  return damier_context_new (folder, settings, tables);
}

static void
start (DamierContext *context, const DamierRules *rules, const char *moves)
{
  g_autoptr (DamierGame) game = game_of (rules, NULL, "");

  damier_context_start_game (context, game);
  play (game, moves);
}

static void
test_two_contexts_share_nothing (void)
{
  g_autoptr (DamierContext) one = open_context ("one");
  g_autoptr (DamierContext) other = open_context ("other");
  g_autoptr (DamierContext) again = NULL;

  start (one, STACK_EM, "22-18");
  damier_progress_set_int (damier_context_get_progress (one), "Stars", "first", 3);
  damier_context_flush (one);
  g_assert_true (damier_context_get_rules (one) == STACK_EM);

  g_assert_null (damier_context_get_match (other));
  g_assert_true (damier_context_get_rules (other) == STANDARD);
  g_assert_cmpint (
      damier_progress_get_int (damier_context_get_progress (other), "Stars", "first", 0), ==, 0);

  again = open_context ("one");
  assert_outline (damier_context_get_game (again), "1:22-18<");
  g_assert_cmpint (
      damier_progress_get_int (damier_context_get_progress (again), "Stars", "first", 0), ==, 3);
  damier_context_flush (again);
}

static void
test_a_rematch_takes_the_board (void)
{
  g_autoptr (DamierContext) context = open_context ("one");
  GSettings *settings = damier_context_get_settings (context);
  DamierMatch *first;

  start (context, STANDARD, "11-15");
  first = damier_context_get_match (context);
  g_object_add_weak_pointer (G_OBJECT (first), (gpointer *) &first);
  g_settings_set_boolean (settings, "flipped", TRUE);
  damier_match_do (first, DAMIER_ACTION_RESIGN);
  damier_match_do (first, DAMIER_ACTION_REMATCH);

  g_assert_null (first);
  g_assert_null (damier_game_get_root (damier_context_get_game (context))->first_child);
  g_assert_false (g_settings_get_boolean (settings, "flipped"));
  damier_context_flush (context);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/context/two-share-nothing", test_two_contexts_share_nothing);
  g_test_add_func ("/context/a-rematch-takes-the-board", test_a_rematch_takes_the_board);
  return g_test_run ();
}
