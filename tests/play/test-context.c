/* A context holds all that is one learner's, and nothing of another's. */

#include "play/choice.h"
#include "play/context.h"
#include "support.h"

static void
make_home (char **home, gconstpointer data)
{
  *home = g_dir_make_tmp ("damier-context-XXXXXX", NULL);
}

static void
remove_home (char **home, gconstpointer data)
{
  remove_folder (*home);
  g_free (*home);
}

static DamierContext *
open_context (const char *home, const char *learner)
{
  g_autofree char *folder = g_build_filename (home, learner, NULL);
  g_autoptr (GSettings) settings = fresh_settings ();
  g_autoptr (DamierTables) tables = open_tables ();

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
test_two_contexts_share_nothing (char **home, gconstpointer data)
{
  g_autoptr (DamierContext) one = open_context (*home, "one");
  g_autoptr (DamierContext) other = open_context (*home, "other");
  g_autoptr (DamierContext) again = NULL;

  start (one, STACK_EM, "22-18");
  damier_progress_set_int (damier_context_get_progress (one), "Stars", "first", 3);
  damier_context_flush (one);
  g_assert_true (damier_context_get_rules (one) == STACK_EM);

  g_assert_null (damier_context_get_match (other));
  g_assert_true (damier_context_get_rules (other) == STANDARD);
  g_assert_cmpint (
      damier_progress_get_int (damier_context_get_progress (other), "Stars", "first", 0), ==, 0);

  again = open_context (*home, "one");
  assert_outline (damier_context_get_game (again), "1:22-18<");
  g_assert_cmpint (
      damier_progress_get_int (damier_context_get_progress (again), "Stars", "first", 0), ==, 3);
  damier_context_flush (again);
}

static void
test_a_rematch_takes_the_board (char **home, gconstpointer data)
{
  g_autoptr (DamierContext) context = open_context (*home, "one");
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

static void
test_a_choice_follows_the_board (char **home, gconstpointer data)
{
  const DamierRules *crowning = damier_rules_get_choice (STACK_EM);
  g_autoptr (DamierContext) context = open_context (*home, "one");
  GSettings *settings = damier_context_get_settings (context);

  g_assert_true (damier_choice_recall (settings, STACK_EM) == STACK_EM);
  start (context, crowning, "22-18");
  g_assert_true (damier_context_get_rules (context) == STACK_EM);
  damier_match_do (damier_context_get_match (context), DAMIER_ACTION_RESIGN);
  damier_match_do (damier_context_get_match (context), DAMIER_ACTION_REMATCH);
  g_assert_true (damier_game_get_rules (damier_context_get_game (context)) == crowning);

  /* Neither another game nor a visit to the course turns it off. */
  start (context, STANDARD, "11-15");
  damier_context_set_rules (context, STACK_EM);
  g_assert_true (damier_choice_recall (settings, STACK_EM) == crowning);
  g_assert_true (damier_choice_recall (settings, STANDARD) == STANDARD);

  start (context, STACK_EM, "22-18");
  g_assert_true (damier_choice_recall (settings, crowning) == STACK_EM);
  damier_context_flush (context);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/context/two-share-nothing", char *, NULL, make_home,
              test_two_contexts_share_nothing, remove_home);
  g_test_add ("/context/a-rematch-takes-the-board", char *, NULL, make_home,
              test_a_rematch_takes_the_board, remove_home);
  g_test_add ("/context/a-choice-follows-the-board", char *, NULL, make_home,
              test_a_choice_follows_the_board, remove_home);
  return g_test_run ();
}
