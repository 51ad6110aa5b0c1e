/* Every way to break a rule gets its own reason. */

#include "rules/walk.h"
#include "support.h"

typedef struct
{
  const char *fen; /* NULL for the start */
  const char *move;
  const char *reason;
  const char *rule;
} Row;

static const Row standard_rows[] = {
  { NULL, "15-19", "no-piece", NULL },
  { NULL, "22-18", "not-yours", NULL },
  { NULL, "11-11", "stays-put", NULL },
  { NULL, "11-19", "not-diagonal", "S1" },
  { NULL, "11-20", "too-far", "S1" },
  { NULL, "7-11", "occupied", "S1" },
  { NULL, "11-15-19", "step-ends-move", "S1" },
  { NULL, "7x16", "jumps-own", "S2" },
  { NULL, "pass", "may-not-pass", "S5" },
  { "B:W30:B15", "15-11", "man-moves-back", "S1" },
  { "B:W30:BK15", "15-4", "too-far", "S1" },
  { "W:W18:B1,23", "18x27", "man-jumps-back", "S2" },
  { "B:W18,22:B15", "15x22", "landing-occupied", "S2" },
  { "B:W18:B15", "15x31", "no-route", "S2" },
  { "B:W18:B1,15", "1-5", "must-jump", "S3" },
  { "B:W18:B15", "15-19", "must-jump", "S3" },
  { "B:W18,26:B15", "15x22", "must-jump-again", "S3" },
  { "B:W18,26:B15", "15x22-25", "must-jump-again", "S3" },
  { "B:W18:B15", "15x22-25", "step-after-jump", "S3" },
  { "W:W11:B6,7", "11x2x9", "crowning-ends-move", "S6" },
  { "B:W18:BK15", "15x22x15", "jumped-twice", "S6" },
  { NULL },
};

static const Row race_rows[] = {
  { NULL, "g5-g4", "not-yours", NULL },
  { "B:Wg8:Bd4", "d4-d3", "man-moves-back", "C1" },
  { "B:Wg8:Bd4", "d4-e6", "too-far", "C1" },
  { "B:We5:Bd4", "d4-e5", "occupied", "C1" },
  { "B:Wg8:Bd4", "d4-f6", "nothing-to-jump", "C2" },
  { "B:We5,f6:Bd4", "d4-f6", "landing-occupied", "C2" },
  { "B:We6:Bd4", "d4-e5-e7", "step-ends-move", "C2" },
  { "B:We5:Bd4", "d4-f6-f7", "step-after-jump", "C2" },
  { "B:Wc3:Bd4", "d4-b2", "man-jumps-back", "C3" },
  { "B:We5:BKd4", "d4-f6-d4", "lands-twice", "C3" },
  { "B:Wb2:Bg7", "g7-h8", "must-leave-home", "C4" },
  { "B:Wb2:Bg7", "g7-h8-h7-h6", "step-ends-move", "C2" },
  { "B:Wb1,a2:BKc1", "c1-a1-a3", "home-ends-move", "C6" },
  { "B:Wb2:BKg7", "g7-h8", "stops-on-far-home", "C7" },
  { "B:Wh7,g8:BKf8", "f8-h8", "stops-on-far-home", "C7" },
  { "W:Wg8:B", "g8-g7", "game-over", "C8" },
  { "W:Wg8:B", "pass", "game-over", "C8" },
  { NULL, "pass", "may-not-pass", "C9" },
  { NULL },
};

static const Row stack_em_rows[] = {
  { "W:W30:B18(w)", "18-14", "not-yours", "K1" },
  { "W:W18(b):B1", "18-22", "man-moves-back", "K2" },
  { "W:W18(wb):B1", "18-9", "too-far", "K2" },
  { "W:W18,15:B1", "18-15", "occupied", "K2" },
  { "W:W22,18(b):B1", "22x15", "jumps-own", "K4" },
  { "W:W22,30:B18(w)", "30-26", "must-jump", "K4" },
  { "W:WK22:B18(bb)", "22x15x22", "jumped-twice", "K4" },
  { "W:WK22:B18(ww)", "22x15x22", "jumped-twice", "K4" },
  { NULL, "pass", "may-not-pass", "K3" },
  { NULL },
};

static const Row crowning_rows[] = {
  { "W:W18:B1,23", "18x27", "man-jumps-back", "K4" },
  { "W:W22:B1,11,18", "22x15", "must-jump-again", "K4" },
  { "W:WK22:B1,18,19", "22x15", "must-jump-again", "K4" },
  { "W:W22:B1,18,19", "22x15", "must-jump-again", "K8" },
  { "W:W22:B1,18,19", "22x15-10", "must-jump-again", "K8" },
  { "B:W14,15,32:B9", "9x18", "must-jump-again", "K8" },
  { "W:W11:B6,7", "11x2", "must-jump-again", "K8" },
  { "W:W22:B1,18(b)", "22x15", "must-jump-again", "K9" },
  { "W:WK22:B1,18(bb)", "22x15x22-17", "must-jump-again", "K9" },
  { "W:W22:B1,18(w)", "22x15x22", "jumps-own", "K4" },
  { "W:W22:B1,18", "22x15-10", "step-after-jump", "K4" },
  { NULL },
};

static const Row international_rows[] = {
  { NULL, "28-23", "no-piece", NULL },
  { NULL, "19-23", "not-yours", NULL },
  { NULL, "32-22", "not-diagonal", "I1" },
  { NULL, "32-23", "too-far", "I1" },
  { NULL, "37-32", "occupied", "I1" },
  { NULL, "32-28-23", "step-ends-move", "I1" },
  { "W:W28:B1", "28-33", "man-moves-back", "I1" },
  { "W:WK46,28:B1", "46-28", "occupied", "I1" },
  { "W:W32:B23", "32x19", "too-far", "I1" },
  { NULL, "37x28", "jumps-own", "I2" },
  { "W:W32:B23,28", "32x23", "landing-occupied", "I2" },
  { "W:WK46,28:B1", "46-19", "jumps-own", "I3" },
  { "W:WK46:B23,28", "46x19", "two-at-once", "I3" },
  { "W:W32:B28", "32x12", "no-route", "I4" },
  { "W:W32:B18,28", "32x12", "hops-left-out", "I2" },
  { "W:WK46:B12,32", "46x23-32", "jumped-twice", "I5" },
  { "W:W32,50:B28", "50-45", "must-jump", "I4" },
  { "W:WK46:B28", "46-37", "must-jump", "I4" },
  { "W:W32:B18,28", "32x23", "must-jump-again", "I4" },
  { "W:W32:B18,28", "32x23-19", "must-jump-again", "I4" },
  { "W:W32,35:B18,28,K30", "35x24", "must-take-most", "I4" },
  { "W:W32:B18,27,28", "32x21", "must-take-most", "I4" },
  { "W:WK46:B12,32", "46x28", "must-land-to-go-on", "I4" },
  { "W:W32:B18,28", "32x23x32", "jumped-twice", "I5" },
  { "W:WK32:B8,13,27,30,43", "32x21x3x25", "run-is-over", "I5" },
  { "W:W13:B8,16", "13x2x11", "crowning-ends-move", "I6" },
  { NULL, "pass", "may-not-pass", "I7" },
  { NULL },
};

static DamierRefusal
refusal_of (const DamierRules *rules, const char *fen, const char *text)
{
  DamierPosition position = position_of (rules, fen);
  DamierMove move = move_of (rules, text);
  DamierRefusal refusal = { 0 };

  g_assert_false (damier_rules_play (rules, &position, &move, NULL, &refusal));
  return refusal;
}

static void
check_rows (const DamierRules *rules, const Row *rows)
{
  for (const Row *row = rows; row->move != NULL; row++)
    {
      DamierRefusal refusal = refusal_of (rules, row->fen, row->move);

      g_test_message ("%s", row->move);
      g_assert_cmpstr (refusal.reason->id, ==, row->reason);
      g_assert_cmpstr (refusal.reason->rule, ==, row->rule);
    }
}

static void
test_each_fault_has_its_reason (void)
{
  check_rows (&damier_standard_rules, standard_rows);
  check_rows (&damier_race_rules, race_rows);
  check_rows (&damier_stack_em_rules, stack_em_rows);
  check_rows (&damier_stack_em_crowning_rules, crowning_rows);
  check_rows (&damier_international_rules, international_rows);
}

static void
test_missed_jump_is_named_and_marked (void)
{
  const DamierRules *rules = &damier_standard_rules;
  DamierRefusal refusal = refusal_of (rules, "B:W18:B1,15", "1-5");
  g_autofree char *named = damier_refusal_describe (&refusal, rules, TRUE);
  g_autofree char *plain = damier_refusal_describe (&refusal, rules, FALSE);

  g_assert_cmpstr (named, ==, "You must jump: the man on 15 can take 18.");
  g_assert_cmpstr (plain, ==, "You must jump: when a piece can take, it has to.");
  g_assert_cmphex (refusal.squares, ==,
                   damier_bit (damier_square_from_number (&damier_grid_8x8, 15)) |
                       damier_bit (damier_square_from_number (&damier_grid_8x8, 18)));
}

static void
test_longer_run_is_named_and_marked (void)
{
  static const char *const rows[][4] = {
    { "W:W32,35:B18,28,30", "35x24", "You must take the most: the man on 32 takes two.",
      "32-28-18" },
    { "W:WK46,35:B12,32,30", "35x24", "You must take the most: the king on 46 takes two.",
      "46-32-12" },
    { "W:W32:B18,27,28", "32x21", "You must take the most: from 32, another way takes two.",
      "32-28-18" },
    /* A shorter run that is given by its ends. */
    { "W:W32,45:B7,18,28,30,40", "45x25", "You must take the most: the man on 32 takes three.",
      "32-28-18-7" },
    { "W:W33:B7,17,20,28,29", "33x15", "You must take the most: from 33, another way takes three.",
      "33-28-17-7" },
    { "W:W32,50:B18,27,28", "50-45", "You must jump: the man on 32 can take 28.", "32-28-18" },
    { "W:WK46:B12,32", "46x23", "You must jump again: from 23 you can take 12.", "23-12" },
    { "W:WK46:B12,32", "46x5",
      "The king on 46 must land where it can go on to take the most, as on 23.", "46-32-23" },
  };
  const DamierRules *rules = &damier_international_rules;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      DamierRefusal refusal = refusal_of (rules, rows[i][0], rows[i][1]);
      g_autofree char *sentence = damier_refusal_describe (&refusal, rules, TRUE);
      DamierMove marked = move_of (rules, rows[i][3]);

      g_assert_cmpstr (sentence, ==, rows[i][2]);
      g_assert_cmpuint (damier_squares_count (refusal.squares), ==, marked.length);
      for (guint j = 0; j < marked.length; j++)
        g_assert_true (damier_squares_have (refusal.squares, marked.squares[j]));
    }
}

/* What a refusal of a move by its ends says of the legal moves is so. Returns its count. */
static guint
check_claim (const DamierNetMoveList *legal, const DamierMove *tried, const DamierRefusal *refusal)
{
  const char *id = refusal->reason->id;
  gboolean has_ends = FALSE;
  gboolean is_shown = FALSE;

  for (const DamierNetMove *move = legal->moves; move < legal->moves + legal->length; move++)
    {
      has_ends |= move->from == damier_move_from (tried) && move->to == damier_move_to (tried);
      is_shown |= move->from == refusal->piece && (move->taken & ~refusal->squares) == 0 &&
                  (refusal->count > 0 ? damier_squares_count (move->taken) == refusal->count
                                      : damier_squares_have (move->taken, refusal->other));
    }
  if (g_str_equal (id, "must-jump") || g_str_equal (id, "must-take-most"))
    g_assert_true (is_shown);
  if (g_str_equal (id, "no-route") || g_str_equal (id, "hops-left-out"))
    g_assert_cmpint (has_ends, ==, g_str_equal (id, "hops-left-out"));
  return refusal->count;
}

static void
test_refusals_of_runs_are_true (void)
{
  const DamierRules *rules = &damier_international_rules;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint most = 0;

  for (int i = 0; i < 100; i++)
    {
      DamierPosition position = { .to_move = DAMIER_WHITE };
      DamierNetMoveList legal;
      DamierRefusal refusal;

      for (int j = 0; j < 16; j++)
        damier_position_put (&position, rules->grid->numbered[g_rand_int_range (rand, 5, 45)],
                             &(DamierPiece){ j < 12 ? DAMIER_BLACK : DAMIER_WHITE, j == 15 });
      rules->list_net_moves (&position, &legal);
      DAMIER_FOR_EACH_SQUARE (from, position.pieces[DAMIER_WHITE])
        DAMIER_FOR_EACH_SQUARE (to, rules->squares)
          {
            DamierMove tried = { 2, { from, to } };

            if (!damier_rules_play (rules, &position, &tried, NULL, &refusal))
              most = MAX (most, check_claim (&legal, &tried, &refusal));
          }
    }
  g_assert_cmpuint (most, >, 3);
}

static void
test_piece_with_no_move_stays_down (void)
{
  const DamierRules *rules = &damier_standard_rules;
  DamierPosition position = position_of (rules, "B:W18:B1,15");
  DamierRefusal refusal;
  DamierWalk walk;

  g_assert_false (damier_walk_begin (&walk, rules, &rules->start,
                                     damier_square_from_number (&damier_grid_8x8, 1), &refusal));
  g_assert_cmpstr (refusal.reason->id, ==, "blocked");
  g_assert_false (damier_walk_begin (&walk, rules, &position,
                                     damier_square_from_number (&damier_grid_8x8, 1), &refusal));
  g_assert_cmpstr (refusal.reason->id, ==, "must-jump");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/refusal/each-fault-has-its-reason", test_each_fault_has_its_reason);
  g_test_add_func ("/refusal/missed-jump-is-named-and-marked",
                   test_missed_jump_is_named_and_marked);
  g_test_add_func ("/refusal/longer-run-is-named-and-marked", test_longer_run_is_named_and_marked);
  g_test_add_func ("/refusal/of-a-run-is-true", test_refusals_of_runs_are_true);
  g_test_add_func ("/refusal/piece-with-no-move-stays-down", test_piece_with_no_move_stays_down);
  return g_test_run ();
}
