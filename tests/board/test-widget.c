/* What the board promises to the pages that use it. */

#include "board/board-private.h"
#include "rules/speech.h"
#include "support.h"

#include <adwaita.h>

#define THREE_JUMPS "B:W6,14,23:B2"

typedef struct
{
  GtkWindow *window;
  DamierBoard *board;
  GString *log;
  gboolean accepts;
} Page;

static void
on_move_tried (Page *page, const DamierMove *move)
{
  damier_move_append (move, damier_board_get_rules (page->board), NULL, page->log);
  g_string_append_c (page->log, ' ');
  if (page->accepts)
    damier_board_animate_move (page->board, damier_board_get_position (page->board), move);
}

static void
on_refused (Page *page, const DamierRefusal *refusal)
{
  g_string_append_printf (page->log, "%s ", refusal->reason->id);
}

static void
on_square_activated (Page *page, guint square)
{
  g_string_append_printf (page->log, "%s ",
                          damier_square_name (damier_board_get_rules (page->board), square));
}

static void
on_animation_done (Page *page)
{
  g_string_append (page->log, "done ");
}

static void
set_up (Page *page, gconstpointer data)
{
  page->board = g_object_new (DAMIER_TYPE_BOARD, NULL);
  page->window = show_in_window (page->board, 400, 400);
  page->log = g_string_new (NULL);
  page->accepts = TRUE;
  g_signal_connect_swapped (page->board, "move-tried", G_CALLBACK (on_move_tried), page);
  g_signal_connect_swapped (page->board, "refused", G_CALLBACK (on_refused), page);
  g_signal_connect_swapped (page->board, "square-activated", G_CALLBACK (on_square_activated),
                            page);
  g_signal_connect_swapped (page->board, "animation-done", G_CALLBACK (on_animation_done), page);
}

static void
tear_down (Page *page, gconstpointer data)
{
  gtk_window_destroy (page->window);
  g_string_free (page->log, TRUE);
}

static void
show (Page *page, const DamierRules *rules, const char *fen)
{
  DamierPosition position = position_of (rules, fen);

  damier_board_set_position (page->board, rules, &position);
  wait_for_frame (GTK_WIDGET (page->board));
}

static gboolean
press (Page *page, guint keyval, GdkModifierType modifiers)
{
  gboolean is_handled;

  g_signal_emit_by_name (find_controller (page->board, GTK_TYPE_EVENT_CONTROLLER_KEY),
                         "key-pressed", keyval, 0, modifiers, &is_handled);
  return is_handled;
}

static void
type (Page *page, const char *text)
{
  for (; *text != '\0'; text++)
    g_assert_true (press (page, *text == '\n' ? GDK_KEY_Return : (guint) *text, 0));
}

static DamierSquare
named (Page *page, const char *name)
{
  return square_of (damier_board_get_rules (page->board), name);
}

static void
drag (Page *page, const char *from, const char *to)
{
  emit_drag (page->board, "drag-begin", find_centre (page->board, named (page, from)));
  emit_drag (page->board, "drag-update", find_centre (page->board, named (page, to)));
  emit_drag (page->board, "drag-end", find_centre (page->board, named (page, to)));
}

static void
animate (Page *page, const char *text)
{
  DamierMove move = move_of (damier_board_get_rules (page->board), text);

  damier_board_animate_move (page->board, damier_board_get_position (page->board), &move);
}

static void
assert_log (Page *page, const char *expected)
{
  while (damier_board_is_animating (page->board) || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (page->log->str, ==, expected);
  g_string_truncate (page->log, 0);
}

static void
assert_square (Page *page, const char *name, GtkAccessibleProperty property, const char *text)
{
  gtk_test_accessible_assert_property (find_square (page->board, named (page, name)), property,
                                       text);
}

static void
test_done_follows_the_last_move (Page *page, gconstpointer data)
{
  animate (page, "11-15");
  animate (page, "22-18");
  g_assert_true (damier_board_is_animating (page->board));
  assert_log (page, "done ");

  g_object_set (page->board, "animation", FALSE, NULL);
  animate (page, "15x22");
  g_assert_false (damier_board_is_animating (page->board));
  g_assert_cmpstr (page->log->str, ==, "");
  assert_log (page, "done ");

  animate (page, "25x18");
  show (page, &damier_standard_rules, NULL);
  assert_log (page, "");
}

static void
test_input_does_not_wait (Page *page, gconstpointer data)
{
  animate (page, "11-15");
  type (page, "22 18\n");
  assert_log (page, "22-18 done ");
  assert_square (page, "18", GTK_ACCESSIBLE_PROPERTY_LABEL, "18, white man");
}

static void
test_dropped_piece_is_not_replayed (Page *page, gconstpointer data)
{
  drag (page, "11", "15");
  g_assert_false (damier_board_is_animating (page->board));
  assert_log (page, "11-15 done ");
}

static void
test_unanswered_move_goes_back (Page *page, gconstpointer data)
{
  page->accepts = FALSE;
  drag (page, "11", "15");
  assert_log (page, "11-15 ");
  assert_square (page, "11", GTK_ACCESSIBLE_PROPERTY_LABEL, "11, black man");
  assert_square (page, "15", GTK_ACCESSIBLE_PROPERTY_LABEL, "15, empty");
}

static void
test_half_move_is_cancelled (Page *page, gconstpointer data)
{
  show (page, &damier_standard_rules, THREE_JUMPS);
  drag (page, "2", "9");
  assert_square (page, "6", GTK_ACCESSIBLE_PROPERTY_LABEL, "6, empty");
  g_assert_nonnull (damier_board_get_prompt (page->board));

  g_assert_true (damier_board_cancel_move (page->board));
  g_assert_false (damier_board_cancel_move (page->board));
  assert_square (page, "6", GTK_ACCESSIBLE_PROPERTY_LABEL, "6, white man");
  g_assert_null (damier_board_get_prompt (page->board));

  drag (page, "2", "9");
  g_assert_true (press (page, GDK_KEY_Escape, 0));
  g_assert_false (press (page, GDK_KEY_Escape, 0));
  drag (page, "2", "27");
  assert_log (page, "2x9x18x27 done ");
}

static void
test_run_is_ended_early (Page *page, gconstpointer data)
{
  show (page, &damier_race_rules, "B:Wh5:Bb2,c3,e5");
  drag (page, "b2", "d4");
  assert_square (page, "f6", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "can land here");
  damier_board_end_move (page->board);
  assert_log (page, "b2-d4 done ");

  show (page, &damier_race_rules, "B:Wh5:Bb2,c3,e5");
  drag (page, "b2", "d4");
  drag (page, "d5", "d5");
  type (page, "\n");
  assert_log (page, "step-after-jump b2-d4 done ");
}

static void
test_pass (Page *page, gconstpointer data)
{
  static const char *const ways[] = { "\n", "pass\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      show (page, &damier_race_rules, "B:Wb8,c8,b7,c6:Ba8");
      type (page, ways[i]);
      assert_log (page, "pass done ");
    }
  type (page, "pass\n");
  assert_log (page, "may-not-pass ");
}

static void
test_bad_text_is_explained (Page *page, gconstpointer data)
{
  type (page, "11-99");
  g_assert_nonnull (strstr (damier_board_get_prompt (page->board), "11-99"));
  type (page, "\n");
  g_assert_nonnull (strstr (damier_board_get_prompt (page->board), "is not a move"));
  type (page, "22-18\n");
  assert_log (page, "not-yours ");
  g_assert_null (damier_board_get_prompt (page->board));
  g_assert_true (damier_board_get_names_in_text (page->board));
}

static void
test_only_movable_side_moves (Page *page, gconstpointer data)
{
  damier_board_set_movable (page->board, DAMIER_MOVABLE_WHITE);
  drag (page, "11", "15");
  type (page, "11-15\n");
  assert_log (page, "");
  g_assert_cmpstr (damier_board_get_prompt (page->board), ==, "No move can be played now.");
}

static void
test_other_keys_are_the_pages (Page *page, gconstpointer data)
{
  static const guint keys[] = { GDK_KEY_Home, GDK_KEY_End,    GDK_KEY_Page_Up, GDK_KEY_F1,
                                GDK_KEY_Tab,  GDK_KEY_Escape, GDK_KEY_Delete };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_false (press (page, keys[i], 0));
  g_assert_false (press (page, GDK_KEY_Left, GDK_ALT_MASK));
  g_assert_false (press (page, GDK_KEY_1, GDK_CONTROL_MASK));
}

static void
test_squares_are_picked (Page *page, gconstpointer data)
{
  damier_board_set_mode (page->board, DAMIER_BOARD_PICK);
  damier_board_set_marks (page->board, DAMIER_MARK_STAR, damier_bit (named (page, "20")));
  assert_square (page, "20", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "star");
  drag (page, "11", "11");
  type (page, "22\n");
  press (page, GDK_KEY_Left, 0);
  type (page, " ");
  assert_log (page, "11 22 23 ");
}

static void
test_keyboard_starts_on_the_near_side (Page *page, gconstpointer data)
{
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
      {
        DamierPiece piece;

        damier_board_set_position (page->board, *rules, &(*rules)->start);
        damier_board_set_bottom_side (page->board, side);
        g_assert_true (damier_position_get (
            &(*rules)->start, damier_access_get_cursor (page->board->access), &piece));
        g_assert_cmpint (piece.side, ==, side);
      }
}

static void
test_arrows_are_removed_by_kind (Page *page, gconstpointer data)
{
  DamierMove good = move_of (&damier_standard_rules, "12-16");
  DamierMove bad = move_of (&damier_standard_rules, "12-19");

  damier_board_set_movable (page->board, DAMIER_MOVABLE_NONE);
  damier_board_add_arrow (page->board, &bad, DAMIER_ARROW_BAD);
  damier_board_add_arrow (page->board, &good, DAMIER_ARROW_GOOD);
  wait_for_frame (GTK_WIDGET (page->board));
  assert_square (page, "12", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                 "bad move 12x19, good move 12-16");
  damier_board_remove_arrows (page->board, DAMIER_ARROW_BAD);
  assert_square (page, "12", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "good move 12-16");
}

static void
test_one_tab_stop (Page *page, gconstpointer data)
{
  GtkWidget *board = GTK_WIDGET (page->board);

  gtk_window_set_focus (page->window, NULL);
  g_assert_true (gtk_widget_child_focus (board, GTK_DIR_TAB_FORWARD));
  g_assert_false (gtk_widget_child_focus (board, GTK_DIR_TAB_FORWARD));

  show (page, &damier_race_rules, NULL);
  type (page, "b1\n");
  show (page, &damier_standard_rules, NULL);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (page->window), board));

  damier_board_set_mode (page->board, DAMIER_BOARD_DIAGRAM);
  g_assert_null (gtk_widget_get_first_child (board));
  g_assert_false (gtk_widget_child_focus (board, GTK_DIR_TAB_FORWARD));
}

static void
test_announces (Page *page, gconstpointer data)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_test_skip ("This GTK takes announcements itself");
#else
  g_autofree char *words = NULL;
  DamierMove move = move_of (&damier_standard_rules, "11-15");

  words = damier_speak_move (&damier_standard_rules, &damier_standard_rules.start, &move);
  drag (page, "11", "15");
  assert_log (page, "11-15 done ");
  assert_square (page, "15", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words);

  press (page, GDK_KEY_Up, 0);
  assert_square (page, "15", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "last move");
  press (page, GDK_KEY_Down, 0);
  type (page, "l");
  assert_log (page, "");
  assert_square (page, "15", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words);
#endif
}

static void
add (const char *path, void (*test) (Page *, gconstpointer))
{
  g_test_add (path, Page, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  add ("/board/done-follows-the-last-move", test_done_follows_the_last_move);
  add ("/board/input-does-not-wait", test_input_does_not_wait);
  add ("/board/dropped-piece-is-not-replayed", test_dropped_piece_is_not_replayed);
  add ("/board/unanswered-move-goes-back", test_unanswered_move_goes_back);
  add ("/board/half-move-is-cancelled", test_half_move_is_cancelled);
  add ("/board/run-is-ended-early", test_run_is_ended_early);
  add ("/board/pass", test_pass);
  add ("/board/bad-text-is-explained", test_bad_text_is_explained);
  add ("/board/only-movable-side-moves", test_only_movable_side_moves);
  add ("/board/other-keys-are-the-pages", test_other_keys_are_the_pages);
  add ("/board/squares-are-picked", test_squares_are_picked);
  add ("/board/keyboard-starts-on-the-near-side", test_keyboard_starts_on_the_near_side);
  add ("/board/arrows-are-removed-by-kind", test_arrows_are_removed_by_kind);
  add ("/board/one-tab-stop", test_one_tab_stop);
  add ("/board/announces", test_announces);
  return g_test_run ();
}
