/* Positions and moves as people write them, and as they are spoken. */

#include <string.h>

#include "rules/speech.h"
#include "support.h"

static void
test_fen_is_read_generously (void)
{
  static const char *const rows[][3] = {
    { "standard", "B:B1-3:W31-32.", "B:W31,32:B1,2,3" },
    { "standard", " w : w k30 , 021 : b 9, ", "W:W21,K30:B9" },
    { "standard", "B:WK1–2:B", "B:WK1,K2:B" },
    { "standard", "B:W2:B30", "B:WK2:BK30" },
    { "coast-to-coast", "B:WG8,KC4:Bg7,b1", "B:WKc4,g8:Bb1,g7" },
    { "international", "W:W49-50,3:B1-2,K46.", "W:WK3,49,50:B1,2,K46" },
    { "stack-em", "W:B14,9(w):WK18(WBB),22", "W:WK18(wbb),22:B9(w),14" },
    { "stack-em", "W:W18(wwwwwwwwwwwbbbbbbbbbbbb):B", "W:W18(wwwwwwwwwwwbbbbbbbbbbbb):B" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const DamierRules *rules = damier_rules_find (rows[i][0]);
      DamierPosition position = position_of (rules, rows[i][1]);

      assert_position (rules, &position, rows[i][2]);
    }
}

static void
test_bad_fen_names_its_fault (void)
{
  static const char *const rows[][3] = {
    { "standard", "W::.", "empty" },
    { "standard", "", "stops short" },
    { "standard", "B:W18:B18", "18 is named twice" },
    { "standard", "B:W33:B1", "33 is not on the board" },
    { "standard", "B:W99999999999999999999:B1", "not on the board" },
    { "standard", "B:W20:B1-13", "more than 12 black" },
    { "standard", "B:W20(b):B1", "stack on 20" },
    { "standard", "B:W20:X1", "“X1”" },
    { "standard", "B:W20\xff", "cannot be read" },
    { "coast-to-coast", "B:Wh8:Bb1", "home h8" },
    { "coast-to-coast", "B:Wi8:Bb1", "i8 is not on the board" },
    { "stack-em", "W:W18(bw):B1", "18 alternate" },
    { "stack-em", "W:W18(bbbbbbbbbbbb):B1", "more than 12 black" },
    { "stack-em", "W:W18(wwwwwwwwwwwwwwwwww):B1", "more than 12 white" },
    { "international", "W:W51:B1", "51 is not on the board" },
    { "international", "W:W50:B1-21", "more than 20 black" },
    { "stack-em", "W:W2:B9", "man on 2" },
    { "stack-em", "W:W18(b", "stops short" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      DamierPosition position;

      g_assert_false (
          damier_fen_read (damier_rules_find (rows[i][0]), rows[i][1], &position, NULL, &error));
      g_test_message ("%s", error->message);
      g_assert_nonnull (strstr (error->message, rows[i][2]));
    }
}

static void
test_moves_are_read_as_typed (void)
{
  static const char *const good[] = { "9x18x27", " 09-18–27 ", "9 18 27", "9X18:27", "9×18×27" };
  static const char *const bad[] = { "", "9", "9-33", "9-0", "c3-d4", "9-14?", "passe-9", "\xff" };
  DamierMove move;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      move = move_of (&damier_standard_rules, good[i]);
      g_autofree char *text = damier_move_to_string (&move, &damier_standard_rules, NULL);
      g_assert_cmpstr (text, ==, "9x18x27");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (damier_move_parse (&move, &damier_standard_rules, bad[i]));
}

static void
test_short_moves_are_completed (void)
{
  static const char *const rows[][4] = {
    { "standard", "B:W14,23:B9", "9x27", "9x18x27 " },
    { "standard", "B:W6,7,14,15:B2", "2x18", "2x9x18 2x11x18 " },
    { "standard", "B:W14,23:B9", "9x18", "" },
    { "standard", "B:W14,15,22,23:BK10", "10x10", "10x17x26x19x10 " },
    { "standard", "B:W6,7,14,15,23:B2", "2x11x27", "2x11x18x27 " },
    { "coast-to-coast", "B:Wb2:Bg7", "g7-h7", "g7-h7 " },
    { "coast-to-coast", "B:Wb2:Bg7", "g7-g7", "g7-h8-g7 " },
    { "coast-to-coast", "B:Wc3,e5:Bb2", "b2-f6", "b2-d4-f6 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const DamierRules *rules = damier_rules_find (rows[i][0]);
      DamierPosition position = position_of (rules, rows[i][1]);
      DamierMove written = move_of (rules, rows[i][2]);
      g_autoptr (GArray) moves = damier_rules_match_move (rules, &position, &written, NULL);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint m = 0; m < moves->len; m++)
        {
          damier_move_append (&g_array_index (moves, DamierMove, m), rules, NULL, text);
          g_string_append_c (text, ' ');
        }
      g_assert_cmpstr (text->str, ==, rows[i][3]);
    }
}

static void
test_runs_are_written_by_their_ends (void)
{
  static const char *const rows[][3] = {
    { "W:WK46:B1", "46x5", "46-5" },
    { "W:WK46:B28", "46-5", "46x5" },
    { "W:W32:B18,28", "32-23-12", "32x12" },
    { "W:W32:B17,18,27,28", "32-21-12-23-32", "32x32" },
    { "W:WK47:B14,19,29,31,42", "47-33-20-9-36", "47x38x20x9x36" },
    { "W:WK47:B14,19,29,31,42", "47-38-24-13-36", "47x38x24x13x36" },
  };
  const DamierRules *rules = &damier_international_rules;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      DamierPosition position = position_of (rules, rows[i][0]);
      DamierMove move = move_of (rules, rows[i][1]);
      g_autofree char *text = damier_move_to_string (&move, rules, &position);

      g_assert_cmpstr (text, ==, rows[i][2]);
    }
}

static void
test_moves_are_spoken (void)
{
  static const char *const rows[][4] = {
    { "standard", "W:W11:B7", "11x2",
      "White jumps from 11 to 2. The piece on 7 is taken. The man is crowned." },
    { "coast-to-coast", "B:Wb2:Bg7", "g7-h8-h7",
      "Black moves from g7 to h8. The man is crowned. Then it steps to h7." },
    { "coast-to-coast", "B:Wg8:BKb1", "b1-a1",
      "Black moves from b1 to a1. The king is home, and leaves the board." },
    { "coast-to-coast", "B:Wa6,c6,a7,b7,b8,c8:BKa8", "pass", "Black passes." },
    { "international", "W:WK46:B1", "46-5", "White moves from 46 to 5." },
    { "international", "W:W22:B8,18", "22x13x2",
      "White jumps from 22 to 13. Then it jumps to 2. The piece on 18 is taken. "
      "The piece on 8 is taken. The man is crowned." },
    { "stack-em", "W:WK11(b):B7(ww)", "11x2",
      "White jumps from 11 to 2. The top checker on 7 is taken prisoner. "
      "2 prisoners are freed. 2 prisoners leave the game." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const DamierRules *rules = damier_rules_find (rows[i][0]);
      DamierPosition position = position_of (rules, rows[i][1]);
      DamierMove move = move_of (rules, rows[i][2]);
      g_autofree char *sentence = damier_speak_move (rules, &position, &move);

      g_assert_cmpstr (sentence, ==, rows[i][3]);
    }
}

static void
test_position_is_spoken (void)
{
  const DamierRules *rules = &damier_stack_em_rules;
  DamierPosition position = position_of (rules, "W:WK18(wbb),22:B14");
  g_autofree char *empty =
      damier_speak_square (rules, &position, damier_square_from_number (&damier_grid_8x8, 15));
  g_autofree char *pieces = damier_speak_pieces (rules, &position, DAMIER_WHITE);
  g_autofree char *moves = damier_speak_legal_moves (rules, &position);

  g_assert_cmpstr (empty, ==, "15, empty");
  g_assert_cmpstr (pieces, ==,
                   "White’s pieces: 18, white king, on 1 white checker, holding 2 prisoners; 22.");
  g_assert_cmpstr (moves, ==, "1 legal move: 18x9.");
  g_free (moves);
  moves = damier_speak_legal_moves (&damier_standard_rules, &damier_standard_rules.start);
  g_assert_cmpstr (moves, ==, "7 legal moves: 9-13; 9-14; 10-14; 10-15; 11-15; 11-16; 12-16.");
  g_assert_cmpstr (damier_speak_turn (rules, &position), ==, "White must jump");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fen/is-read-generously", test_fen_is_read_generously);
  g_test_add_func ("/fen/names-its-fault", test_bad_fen_names_its_fault);
  g_test_add_func ("/move/is-read-as-typed", test_moves_are_read_as_typed);
  g_test_add_func ("/move/short-form-is-completed", test_short_moves_are_completed);
  g_test_add_func ("/move/run-is-written-by-its-ends", test_runs_are_written_by_their_ends);
  g_test_add_func ("/speech/moves", test_moves_are_spoken);
  g_test_add_func ("/speech/position", test_position_is_spoken);
  return g_test_run ();
}
