/* Playing, undoing and redoing, and the signals that tell of them. */

#include "support.h"

static const DamierOutcome resignation = { DAMIER_RESULT_BLACK_WINS, DAMIER_END_RESIGNATION };

static void
test_undo_keeps_the_moves (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15 23-19");

  g_assert_false (damier_game_can_redo (game));
  for (int i = 0; i < 3; i++)
    damier_game_undo (game);
  assert_outline (game, "< 1:11-15 2:23-19");
  g_assert_false (damier_game_can_undo (game));
  g_assert_true (damier_position_equal (damier_game_get_position (game), &STANDARD->start));
  for (int i = 0; i < 3; i++)
    damier_game_redo (game);
  assert_outline (game, "1:11-15 2:23-19<");
}

static void
test_another_move_branches (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15 23-19");

  damier_game_undo (game);
  play (game, "22-17");
  assert_outline (game, "1:11-15 2:22-17< 2:23-19");
  damier_game_undo (game);
  play (game, "23-19");
  assert_outline (game, "1:11-15 2:23-19< 2:22-17");
}

static void
test_record_keeps_its_main_line (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15 23-19");

  damier_game_set_keeps_main_line (game, TRUE);
  damier_game_undo (game);
  play (game, "22-17");
  assert_outline (game, "1:11-15 2:23-19 2:22-17<");
  g_assert_false (damier_node_is_on_main_line (damier_game_get_cursor (game)));

  /* Redo follows the line that was left, not the main one. */
  damier_game_undo (game);
  damier_game_redo (game);
  assert_outline (game, "1:11-15 2:23-19 2:22-17<");
}

static void
test_two_routes_are_one_move (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, "B:W6,7,14,15,29:BK2", "2x9x18x11x2");

  damier_game_undo (game);
  play (game, "2x11x18x9x2");
  assert_outline (game, "1:2x9x18x11x2<");
}

static void
test_refusal_changes_nothing (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15 22-18");
  DamierMove move = move_of (STANDARD, "8-11");
  DamierRefusal refusal;

  g_assert_false (damier_game_play (game, &move, &refusal));
  g_assert_cmpstr (refusal.reason->rule, ==, "S3");
  assert_outline (game, "1:11-15 2:22-18<");
}

static void
test_ending_is_one_step (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");
  DamierMove move = move_of (STANDARD, "23-19");
  DamierRefusal refusal;

  damier_game_end (game, resignation);
  g_assert_false (damier_game_play (game, &move, &refusal));
  g_assert_cmpstr (refusal.reason->id, ==, "game-over");

  damier_game_undo (game);
  assert_outline (game, "1:11-15<");
  g_assert_false (damier_game_is_over (game));
  damier_game_undo (game);
  damier_game_redo (game);
  g_assert_false (damier_game_is_over (game));
  damier_game_redo (game);
  g_assert_cmpint (damier_game_get_outcome (game).end, ==, DAMIER_END_RESIGNATION);
  g_assert_false (damier_game_can_redo (game));
}

static void
test_playing_on_withdraws_the_ending (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");

  damier_game_end (game, resignation);
  damier_game_undo (game);
  play (game, "23-19");
  g_assert_cmpint (damier_game_get_final_outcome (game).result, ==, DAMIER_RESULT_NONE);
}

static void
test_an_ending_stepped_over_is_withdrawn (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15 23-19");

  damier_game_undo (game);
  damier_game_end (game, resignation);
  damier_game_go_to (game, damier_game_get_main_line_end (game));
  play (game, "8-11");
  g_assert_cmpint (damier_game_get_final_outcome (game).result, ==, DAMIER_RESULT_NONE);
}

static void
test_record_keeps_its_result (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");

  damier_game_end (game, resignation);
  damier_game_set_keeps_main_line (game, TRUE);
  damier_game_undo (game);
  play (game, "23-19");
  g_assert_cmpint (damier_game_get_final_outcome (game).end, ==, DAMIER_END_RESIGNATION);

  damier_game_go_to (game, damier_game_get_root (game));
  play (game, "9-14");
  damier_game_end (game, (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT });
  g_assert_true (damier_game_is_over (game));
  g_assert_cmpint (damier_game_get_final_outcome (game).end, ==, DAMIER_END_RESIGNATION);
}

static void
test_recorded_result_is_no_end (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");

  damier_game_declare (game, damier_game_get_cursor (game),
                       (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_RECORDED });
  g_assert_false (damier_game_is_over (game));
  play (game, "23-19");
  g_assert_cmpint (damier_game_get_final_outcome (game).result, ==, DAMIER_RESULT_DRAW);
}

static void
test_length_is_bounded (void)
{
  static const char *const shuffle[] = { "1-5", "32-28", "5-1", "28-32" };
  g_autoptr (DamierGame) game = game_of (STANDARD, "B:WK32:BK1", "");
  DamierNode *end = damier_game_get_root (game);
  DamierRefusal refusal;

  damier_game_set_quiet (game, TRUE);
  do
    {
      DamierMove move = move_of (STANDARD, shuffle[end->ply % 4]);

      end = damier_game_append (game, end, &move, &refusal);
    }
  while (end != NULL);
  g_assert_cmpuint (damier_game_get_main_line_end (game)->ply, ==, DAMIER_MAX_PLIES);
  g_assert_cmpstr (refusal.reason->id, ==, "too-long");
}

static gboolean
log_signal (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer log)
{
  const char *name = g_signal_name (hint->signal_id);

  g_string_append_printf (log, "%s ", name);
  return TRUE;
}

static void
log_property (GString *log, GParamSpec *property)
{
  g_string_append_printf (log, "%s ", property->name);
}

static void
assert_log (GString *log, const char *expected)
{
  g_assert_cmpstr (g_strchomp (log->str), ==, expected);
  g_string_truncate (log, 0);
}

static void
check_signals (DamierGame *game, GString *log)
{
  play (game, "11-15");
  assert_log (log, "moved tree-changed cursor can-undo can-redo is-over changed played");
  damier_game_undo (game);
  assert_log (log, "cursor can-undo can-redo is-over changed");
  damier_game_undo (game);
  assert_log (log, "");
  damier_game_redo (game);
  assert_log (log, "moved cursor can-undo can-redo is-over changed");
  damier_game_set_tag (game, "Event", "Club");
  damier_game_set_tag (game, "Event", "Club");
  assert_log (log, "tags-changed changed");
  damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_MARK, "!");
  assert_log (log, "tree-changed can-undo can-redo is-over changed");

  damier_game_set_quiet (game, TRUE);
  play (game, "23-19");
  assert_log (log, "");
  damier_game_set_quiet (game, FALSE);
  assert_log (log, "tree-changed tags-changed cursor can-undo can-redo is-over changed");
}

static void
test_signals (void)
{
  static const char *const names[] = { "moved", "played", "tree-changed", "tags-changed",
                                       "changed" };
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  g_autoptr (GString) log = g_string_new (NULL);
  gulong hooks[G_N_ELEMENTS (names)];

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    hooks[i] = g_signal_add_emission_hook (g_signal_lookup (names[i], DAMIER_TYPE_GAME), 0,
                                           log_signal, log, NULL);
  g_signal_connect_swapped (game, "notify", G_CALLBACK (log_property), log);
  check_signals (game, log);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_remove_emission_hook (g_signal_lookup (names[i], DAMIER_TYPE_GAME), hooks[i]);
}

static void
test_properties (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, "B:W18:B15", "15x22");
  gboolean can_undo;
  gboolean can_redo;
  gboolean is_over;
  DamierNode *cursor;

  g_object_get (game, "can-undo", &can_undo, "can-redo", &can_redo, "is-over", &is_over, "cursor",
                &cursor, NULL);
  g_assert_true (can_undo && !can_redo && is_over);
  g_assert_true (cursor == damier_game_get_main_line_end (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cursor/undo-keeps-the-moves", test_undo_keeps_the_moves);
  g_test_add_func ("/cursor/another-move-branches", test_another_move_branches);
  g_test_add_func ("/cursor/a-record-keeps-its-main-line", test_record_keeps_its_main_line);
  g_test_add_func ("/cursor/two-routes-are-one-move", test_two_routes_are_one_move);
  g_test_add_func ("/cursor/a-refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/cursor/an-ending-is-one-step", test_ending_is_one_step);
  g_test_add_func ("/cursor/playing-on-withdraws-the-ending", test_playing_on_withdraws_the_ending);
  g_test_add_func ("/cursor/an-ending-stepped-over-is-withdrawn",
                   test_an_ending_stepped_over_is_withdrawn);
  g_test_add_func ("/cursor/a-record-keeps-its-result", test_record_keeps_its_result);
  g_test_add_func ("/cursor/a-recorded-result-is-no-end", test_recorded_result_is_no_end);
  g_test_add_func ("/cursor/length-is-bounded", test_length_is_bounded);
  g_test_add_func ("/cursor/signals-come-in-order", test_signals);
  g_test_add_func ("/cursor/properties", test_properties);
  return g_test_run ();
}
