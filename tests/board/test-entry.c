#include "board/entry.h"
#include "support.h"

#define TWO_ROUTES "B:W6,7,14,15:B2"
#define THREE_JUMPS "B:W6,14,23:B2"
#define SHARED_ENDS "W:WK47:B14,19,29,31,42"
#define CROWNING "stack-em-crowning"
#define TALL_STACK "W:W22:B18(bb)"
#define TWO_STACKS "W:W22:B11(b),18(b)"
#define LADDER "B:Wh5:Bb2,c3,e5"

/* Each word of `input` is a click on a square, or a written move. */
typedef struct
{
  const char *name;
  const char *game;
  const char *fen;
  const char *input;
  const char *outcome; /* the move, the reason for refusing it, or "at" where the piece is held */
} Case;

static const Case cases[] = {
  { "click-click", "standard", NULL, "11 15", "11-15" },
  { "second-click-puts-down", "standard", NULL, "11 11", "at ?" },
  { "other-piece-is-picked-up", "standard", NULL, "11 9 14", "9-14" },
  { "refusal-keeps-the-piece", "standard", NULL, "11 19 16", "11-16" },
  { "retry-starts-from-the-piece", "standard", NULL, "11 19 11 16", "11-16" },
  { "retry-can-still-put-down", "standard", NULL, "11 19 11 11", "at ?" },
  { "empty-square", "standard", NULL, "15", "choose-piece" },
  { "opponents-piece", "standard", NULL, "22", "not-yours" },
  { "jump-is-compulsory", "standard", "B:W18:B1,15", "1", "must-jump" },
  { "reason-stays-at-the-target", "standard", "B:W18:B1,15", "1 6", "must-jump" },
  { "reason-stays-with-a-piece-held", "standard", "B:W18:B1,15", "15 1 6", "must-jump" },
  { "reason-gives-way-to-the-jump", "standard", "B:W18:B1,15", "1 6 15 22", "15x22" },
  { "hop-by-hop", "standard", THREE_JUMPS, "2 9 18 27", "2x9x18x27" },
  { "by-last-square", "standard", THREE_JUMPS, "2 27", "2x9x18x27" },
  { "by-middle-square", "standard", THREE_JUMPS, "2 18", "at 18" },
  { "run-cannot-stop", "standard", THREE_JUMPS, "2 9 9", "must-jump-again" },
  { "routes-wait-for-a-choice", "standard", TWO_ROUTES, "2 18", "at 2" },
  { "route-is-chosen", "standard", TWO_ROUTES, "2 18 11", "2x11x18" },
  { "written-route-is-chosen", "standard", TWO_ROUTES, "2x18 9", "2x9x18" },
  { "written-move-goes-on", "standard", THREE_JUMPS, "2 9 9x27", "2x9x18x27" },
  { "written-move-starts-anew", "standard", TWO_ROUTES, "2 9 2x11x18", "2x11x18" },
  { "king-comes-full-circle", "standard", "B:W6,7,14,15:BK2", "2 9 18 11 2", "2x9x18x11x2" },
  { "race-offers-to-go-on", "coast-to-coast", LADDER, "b2 d4", "at d4" },
  { "race-stops-early", "coast-to-coast", LADDER, "b2 d4 d4", "b2-d4" },
  { "race-ends-by-itself", "coast-to-coast", LADDER, "b2 d4 f6", "b2-d4-f6" },
  { "free-move-is-awaited", "coast-to-coast", "B:Wa8:Bg7", "g7 h8", "at h8" },
  { "free-move", "coast-to-coast", "B:Wa8:Bg7", "g7 h8 h7", "g7-h8-h7" },
  { "free-move-back-to-start", "coast-to-coast", "B:Wa8:Bg7", "g7 h8 g7", "g7-h8-g7" },
  { "king-goes-home", "coast-to-coast", "B:Wa8:BKb2,c5", "b2 a1", "b2-a1" },
  { "king-flies", "international", "W:WK46:B1", "46 5", "46-5" },
  { "flying-run-by-its-end", "international", "W:WK46:B12,32", "46 1", "46x23x1" },
  { "flying-run-hop-by-hop", "international", "W:WK46:B12,32", "46 23 7", "46x23x7" },
  { "flying-run-written-by-its-ends", "international", "W:WK46:B12,32", "46x7", "46x23x7" },
  { "flying-king-lands-short", "international", "W:WK46:B12,32", "46 28", "must-land-to-go-on" },
  { "shared-end-waits-for-a-choice", "international", SHARED_ENDS, "47 36 24", "47x38x24x13x36" },
  { "shorter-run-by-its-end", "international", "W:W33:B7,17,20,28,29", "33 15", "must-take-most" },
  { "most-is-compulsory", "international", "W:W32,35:B18,28,30", "35", "must-take-most" },
  { "man-comes-full-circle", "international", "W:W32:B17,18,27,28", "32 21 32", "32x21x12x23x32" },
  { "stack-takes", "stack-em", "W:W22:B18(w)", "22 15", "22x15" },
  { "same-stack-hop-by-hop", CROWNING, TALL_STACK, "22 15 22 15", "22x15x22x15" },
  { "same-stack-cannot-stop", CROWNING, TALL_STACK, "22 15 22 22", "must-jump-again" },
  { "same-stack-written-by-its-ends", CROWNING, TALL_STACK, "22x15", "22x15x22x15" },
  { "same-stack-written-from-the-start", CROWNING, TALL_STACK, "22 15 22 22x15x22x15",
    "22x15x22x15" },
  { "same-stack-written-from-the-middle", CROWNING, TALL_STACK, "22 15 22 22x15", "22x15x22x15" },
  { "written-jump-goes-on-if-it-can", CROWNING, "W:W22:B17(b),18", "22 13 22 22x15",
    "22x13x22x15" },
  { "way-back-waits-for-a-choice", CROWNING, TWO_STACKS, "22x22", "at 15" },
  { "way-back-is-short", CROWNING, TWO_STACKS, "22x22 22", "22x15x22" },
  { "way-back-is-long", CROWNING, TWO_STACKS, "22x22 8", "22x15x8x15x22" },
};

static DamierEntryResult
give (DamierEntry *entry, const char *word)
{
  DamierMove written;

  if (damier_move_parse (&written, entry->rules, word))
    return damier_entry_write (entry, &written);
  return damier_entry_activate (entry, square_of (entry->rules, word));
}

static char *
describe (const DamierEntry *entry, DamierEntryResult result)
{
  if (result == DAMIER_ENTRY_DONE)
    return damier_move_to_string (&entry->walk.move, entry->rules, NULL);
  if (result == DAMIER_ENTRY_REFUSED)
    return g_strdup (entry->refusal.reason->id);
  return g_strconcat ("at ", damier_square_name (entry->rules, damier_entry_get_held (entry)),
                      NULL);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  const DamierRules *rules = damier_rules_find (test->game);
  DamierPosition position = position_of (rules, test->fen);
  g_auto (GStrv) words = g_strsplit (test->input, " ", -1);
  DamierEntryResult result = DAMIER_ENTRY_GOES_ON;
  g_autofree char *outcome = NULL;
  g_auto (DamierEntry) entry;

  damier_entry_init (&entry, rules, &position);
  for (char **word = words; *word != NULL; word++)
    {
      g_assert_cmpint (result, !=, DAMIER_ENTRY_DONE);
      result = give (&entry, *word);
    }
  outcome = describe (&entry, result);
  g_assert_cmpstr (outcome, ==, test->outcome);
}

static void
assert_leads_to (const DamierEntry *entry, const DamierMove *move)
{
  DamierPosition wanted, reached;

  g_assert_true (damier_rules_play (entry->rules, &entry->position, move, &wanted, NULL));
  g_assert_true (
      damier_rules_play (entry->rules, &entry->position, &entry->walk.move, &reached, NULL));
  g_assert_true (damier_position_equal (&wanted, &reached));
}

/* Every click that it needs is on a square that was marked. */
static void
enter_hop_by_hop (DamierEntry *entry, const DamierMove *move)
{
  DamierSquares others;
  DamierEntryResult result;

  g_assert_true (damier_squares_have (damier_entry_get_movers (entry, &others), move->squares[0]));
  result = damier_entry_activate (entry, move->squares[0]);
  for (guint i = 1; i < move->length; i++)
    {
      g_assert_cmpint (result, ==, DAMIER_ENTRY_GOES_ON);
      g_assert_true (
          damier_squares_have (damier_entry_get_targets (entry, &others), move->squares[i]));
      result = damier_entry_activate (entry, move->squares[i]);
    }
  if (result == DAMIER_ENTRY_GOES_ON)
    result = damier_entry_activate (entry, damier_move_to (move));
  g_assert_cmpint (result, ==, DAMIER_ENTRY_DONE);
  assert_leads_to (entry, move);
}

/* Writes its ends, then clicks its next square for as long as there is a choice. */
static void
enter_by_ends (DamierEntry *entry, const DamierMove *move)
{
  DamierMove ends = { 2, { damier_move_from (move), damier_move_to (move) } };
  DamierEntryResult result = damier_entry_write (entry, &ends);

  if (damier_rules_play (entry->rules, &entry->position, &ends, NULL, NULL))
    move = &ends;
  while (result == DAMIER_ENTRY_GOES_ON)
    {
      guint next = MIN (entry->walk.move.length, move->length - 1);

      g_assert_nonnull (damier_entry_get_prompt (entry));
      result = damier_entry_activate (entry, move->squares[next]);
    }
  g_assert_cmpint (result, ==, DAMIER_ENTRY_DONE);
  assert_leads_to (entry, move);
}

static void
enter_every_move (const DamierRules *rules, const DamierPosition *position)
{
  g_autoptr (GArray) moves = damier_rules_list_moves (rules, position);
  g_auto (DamierEntry) entry;

  damier_entry_init (&entry, rules, position);
  for (guint i = 0; i < moves->len && !damier_entry_can_pass (&entry); i++)
    {
      enter_hop_by_hop (&entry, &g_array_index (moves, DamierMove, i));
      damier_entry_cancel (&entry);
      enter_by_ends (&entry, &g_array_index (moves, DamierMove, i));
      damier_entry_cancel (&entry);
      g_assert_true (damier_position_equal (&entry.walk.position, position));
    }
}

static void
test_every_move_can_be_entered (gconstpointer data)
{
  const DamierRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  DamierPosition position = rules->start;
  DamierMove move;

  for (int ply = 0; ply < 1500; ply++)
    {
      enter_every_move (rules, &position);
      if (pick_move (rand, rules, &position, &move))
        damier_rules_play (rules, &position, &move, &position, NULL);
      else
        position = rules->start;
    }
}

static void
test_marks_and_prompts (void)
{
  const DamierRules *rules = &damier_standard_rules;
  DamierPosition position = position_of (rules, "B:W6,14,23:B2,12");
  g_auto (DamierEntry) entry;
  DamierSquares others;

  damier_entry_init (&entry, rules, &position);
  g_assert_cmphex (damier_entry_get_movers (&entry, &others), ==,
                   damier_bit (square_of (rules, "2")));
  g_assert_cmphex (others, ==, damier_bit (square_of (rules, "2")));

  give (&entry, "2");
  g_assert_null (damier_entry_get_prompt (&entry));
  g_assert_cmphex (damier_entry_get_targets (&entry, &others), ==,
                   damier_bit (square_of (rules, "9")));
  g_assert_cmphex (others, ==, damier_bit (square_of (rules, "27")));

  give (&entry, "9");
  g_assert_false (damier_entry_can_stop (&entry));
  g_assert_cmpstr (damier_entry_get_prompt (&entry), ==, "Jump again: the move is not over");
}

/* Either king jumps over 7 and back, and leaves the same position. */
static void
test_twin_moves_mark_both_pieces (void)
{
  const DamierRules *rules = damier_rules_find (CROWNING);
  DamierPosition position = position_of (rules, "W:WK2,K3,30:B7(b)");
  g_auto (DamierEntry) entry;
  DamierSquares capturing;

  damier_entry_init (&entry, rules, &position);
  g_assert_cmphex (damier_entry_get_movers (&entry, &capturing), ==, position.kings);
  g_assert_cmphex (capturing, ==, position.kings);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/entry/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/entry/marks-and-prompts", test_marks_and_prompts);
  g_test_add_func ("/entry/twin-moves-mark-both-pieces", test_twin_moves_mark_both_pieces);
  add_test_for_each_game ("every-move-can-be-entered", test_every_move_can_be_entered);
  return g_test_run ();
}
