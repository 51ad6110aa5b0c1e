/* What is said of chosen positions, word for word. test-truth.c checks the same of whole games.
 * With the operand `fr`, it checks the sentences that are given in French too. */

#include "learn/reasons/adviser.h"
#include "learn/reasons/faults.h"
#include "learn/reasons/merits.h"
#include "learn/reasons/notices.h"
#include "oracle.h"
#include "rules/international-draws.h"
#include "support.h"
#include "system/language.h"

#define NODES 20000

static gboolean is_french;

static const struct
{
  const char *game;
  const char *fen;
  const char *played;
  const char *better;
  int before, after;
  const char *theme;
  const char *sentence;
} examples[] = {
  { "standard", "B:W22,32:B1,14", "14-18 22x15", "1-5 32-27", 500, 100, "hanging-piece",
    "This lets White take a piece on 18 for nothing." },
  { "standard", "W:W18,27,29:B1,11", "18-15 11x18", "29-25 1-5", 900, 500, "hanging-piece",
    "This lets Black take a piece on 15 for nothing." },
  { "standard", "B:W22,32:B4,11,14", "14-18 22x15x8 4x11", "4-8 32-27", 900, 500, "two-for-one",
    "This lets White take two for one." },
  { "standard", "B:W22,32:B1,11,14", "14-18 22x15x8", "1-5 32-27", 900, 100, "multiple-jump",
    "This lets White take 2 pieces in one move." },
  { "standard", "W:WK1,13,19,20,22,25:B4,8,10,11,12,14",
    "1-6 14-17 6x15 17x26 15-10 11-16 20x11 8x15x24",
    "13-9 11-16 20x11 8x15x24 1-6 10-15 6-10 15-19 10x17", 900, 700, "three-for-two",
    "This lets Black take three for two. That takes 4 moves." },
  { "standard", "W:W15,17,23,26,27,28,29,30,32:B1,2,3,4,6,8,9,12,16",
    "23-19 16x23 27x18 9-14 17x10 8-11 15x8 6x15x22x31", "29-25 16-19 23x16 12x19 27-24 3-7", 500,
    200, "three-for-two", "This lets Black take 4 pieces for 3. That takes 4 moves." },
  /* The man on 11 is taken on 16. */
  { "standard", "B:W6,14,24,28:B11,15,16,K31", "16-19 6-2 19-23 24-20 23-27 2-7 11-16 20x11",
    "16-20 24-19 15x24 28x19 31-27 19-16 11-15 6-2 27-23 2-7", 500, 200, "hanging-piece",
    "This leads to trouble: with best play, the piece on 11 is lost in the end, "
    "and White comes out a piece better off. That takes 4 moves." },
  { "standard", "B:WK19,32:B1,7,18", "7-11 19-15 1-5 15x22", "1-5 32-27", 700, 400, "breeches",
    "This lets White step between two pieces, and take one." },
  { "standard", "B:WK6,32:B4,11,14", "11-15 6-10 4-8 10x17", "4-8 32-27", 700, 400, "fork",
    "This lets White attack two pieces at once, and take one." },
  { "standard", "B:W22:B14", "14-18 22x15", "14-17 22x13", 500, 0, "opposition",
    "This lets White win the game." },
  { "standard", "B:W29,30:B17", "17-21 29-25", "17-22 30-26", 500, 0, "blockade",
    "This lets White win by blocking every piece." },
  { "standard", "B:W9,32:B1,12", "1-5 9-6 12-16 6-1", "12-16 32-27", 500, 300, "back-row",
    "This opens the way to a king for White’s man on 9." },
  { "standard", "B:W21,32:B1,12", "1-5 21-17", "12-16 32-27", 500, 400, "back-row",
    "This takes the guard on 1 off the back row. The better move keeps it there." },
  { "standard", "B:W22,30,31,32:B6,10,14", "14-18 22x15 10x19", "6-9 32-27", 200, 100, "trade",
    "This lets White, who is ahead, trade pieces." },
  /* 31-26 would last longer than the line's defence. */
  { "standard", "W:W9,K19,21,22,23:BK31", "9-6 31-27", "19-24 31-27 24x31", DAMIER_CERTAIN, 900,
    NULL, "19-24 was better. It leads to a forced win. That takes more than 2 moves." },
  /* The better line takes the guard away too, so nothing may be said of the back row. */
  { "standard", "B:W12,21,22,23,25,27:B1,9,13,14,16,20", "1-6 12-8", "13-17 22x13x6 1x10 12-8", 500,
    300, NULL, "This improves White’s position." },
  { "standard", "W:WK14,K15:BK1", "14-18 1-6", "15-10 1-5", DAMIER_CERTAIN, 500, "double-corner",
    "15-10 was better. It leads to a forced win. That takes more than 1 move." },
  { "standard", "B:WK32:BK1", "1-5 32-27", "1-6 32-27", DAMIER_CERTAIN, 500, "opposition",
    "1-6 was better. It leads to a forced win. That takes more than 1 move." },
  { "standard", "B:WK31,K32:BK1,K2", "1-5", "1-6 32-27", 800, 500, NULL,
    "This move ends the game in a draw." },
  { "stack-em", "B:W22,32:B1,14(ww)", "14-18 22x15", "1-5 32-27", 500, 100, "hanging-piece",
    "This lets White jump the stack on 18 and free 2 prisoners." },
  { "stack-em", "B:W9(b),32:B1,12", "1-5 9-6 12-16 6-1", "12-16 32-27", 500, 300, "unload",
    "This lets White put a prisoner out of the game." },
  { "coast-to-coast", "B:Wf6:Bc3,e4,h1", "e4-e5 f6-d4-b2", "h1-h2 f6-e5", 500, 300,
    "opponent-ladder", "This gives White a ladder over the piece on e5, which gains 8 rows." },
  { "coast-to-coast", "B:Wh7:Bb2,c3,e5", "c3-c4 h7-g6", "b2-d4-f6 h7-g6", 500, 300, "ladder",
    "b2-d4-f6 was better. It gains 8 rows in one run of jumps." },
  { "coast-to-coast", "B:Wh5:Bb1,f6", "f6-g7 h5-g4", "b1-c2 h5-g4", 500, 400, "straggler",
    "b1-c2 was better. It brings along the piece on b1, which has the furthest to go." },
};

static void
assert_sentence (const DamierExplanation *why, const char *expected)
{
  g_autofree char *sentence = damier_explanation_describe (why);

  if (!g_str_equal (sentence, expected))
    g_test_fail_printf ("“%s”, and not “%s”", sentence, expected);
  g_test_message ("%s %s", g_str_equal (sentence, expected) ? "ok" : "WRONG", sentence);
}

static void
test_faults (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const DamierRules *rules = damier_rules_find (examples[i].game);
      DamierFinding finding = {
        .rules = rules,
        .position = position_of (rules, examples[i].fen),
        .chances_before = examples[i].before,
        .chances_after = examples[i].after,
        .played = line_of (rules, examples[i].played),
        .better = line_of (rules, examples[i].better),
      };
      DamierExplanation why;

      damier_finding_explain (&finding, &why);
      assert_sentence (&why, examples[i].sentence);
      g_assert_cmpstr (why.theme, ==, examples[i].theme);
    }
}

typedef struct
{
  const char *game;
  const char *fen;
  const char *move;
  const char *sentence;
} Case;

static DamierQuestion
pose (const Case *self)
{
  const DamierRules *rules = damier_rules_find (self->game);

  return (DamierQuestion){ rules, position_of (rules, self->fen), .nodes = NODES };
}

static void
test_hints (void)
{
  /* clang-format off */
  static const Case cases[] = {
    { "standard", NULL, "11-15", "It takes a place in the centre, where a piece has most room." },
    { "standard", NULL, "12-16", "It brings a man forward, and nothing can be taken in reply." },
    { "standard", "B:W18,26,27,30,32:B14,1,2,3", "14x23", "It is the only legal move." },
    { "standard", "B:W5:BK6", "6-1", "It wins the game by blocking every piece." },
    { "standard", "B:W17,18,27,29,30:B14,1,2", "14x23x32", "It takes 2 pieces in one move." },
    { "standard", "B:W17,18,29,30:B14,1,2,3", "14x23", "It takes a piece on 18, and gives none back." },
    { "standard", "B:W18,22,29,30:B15,4,1,2", "15-19",
      "It saves the piece on 15, which was under attack." },
    { "standard", "W:WK22,K27,31:B25,K29,K32", "22-17",
      "It wins the game. That takes 7 moves. It gives up a piece first." },
    { "standard", "W:WK22,K27,28,31:B3,25,K29,K32", "22-17", "It is a sacrifice: it gives up a piece on purpose." },
    { "standard", "W:WK19,K28:BK27", "28-32", "It wins the game. That takes 5 moves." },
    { "standard", "B:W13,K1:B27,28", "28-32", "It gets the man on 28 crowned." },
    { "stack-em", "W:W22,31,32:B18(ww),17,1,2,3", "22x15", "It jumps the stack on 18 and frees 2 prisoners." },
    { "stack-em", "W:WK6(bbb),32:B12,20,K29", "6-1", "It gets 3 prisoners put out of the game." },
    { "coast-to-coast", "B:Wh7,g8:BKb2,Kh4", "b2-a1", "It brings a king home." },
    { "coast-to-coast", "B:Wc2,e4,g6:Bb1", "b1-d3-f5-h7", "It gains 12 rows in one run of jumps." },
    { "coast-to-coast", "B:Wh7,g8:BKc3", "c3-b2", "It wins the game." },
    { "coast-to-coast", NULL, "c3-d4", "It gains 2 rows." },
  };
  /* clang-format on */
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierQuestion question = pose (&cases[i]);
      DamierMove only = move_of (question.rules, cases[i].move);
      DamierExplanation why;

      question.only = &only;
      question.n_only = 1;
      g_assert_true (damier_adviser_hint (engine, &question, &why));
      assert_sentence (&why, cases[i].sentence);
      assert_true_reason (&why);
    }
}

static void
assert_winning_line (const char *fen, const char *moves, int score, const char *sentence)
{
  const DamierRules *rules = &damier_standard_rules;
  DamierPosition start = position_of (rules, fen);
  DamierLine line = line_of (rules, moves);
  DamierExplanation why;

  line.score = score;
  damier_explain_merit (rules, &start, &line, TRUE, &why);
  assert_sentence (&why, sentence);
  assert_true_reason (&why);
}

/* 31x24 takes the only king at once. */
static void
test_a_hint_tells_of_its_sacrifice (void)
{
  assert_winning_line ("B:W22,25,31:B3,10,12,13,20,K32", "32-27 31x24 20x27", 0,
                       "It leads to a forced win. That takes more than 2 moves. "
                       "It gives up a piece first.");
}

static void
test_an_uncounted_win_may_be_far_off (void)
{
  assert_winning_line (
      "W:WK7,K14,K19:BK6,K27", "19-15 27-32 14-18 6-1", DAMIER_SCORE_KNOWN_WIN,
      "It leads to a forced win. That takes more than 2 moves, perhaps many more.");
}

/* Each line is given whole, so that no weights have a say. With a better move, it is a fault. */
static void
test_flying_kings_and_repeated_jumps (void)
{
  /* clang-format off */
  static const struct
  {
    const char *game;
    const char *fen;
    const char *line;
    const char *better;
    const char *sentence;
  } cases[] = {
    { "international", "W:W32,45,50:B1,6,33", "32-28 33x22", "45-40 1-7",
      "This lets Black take a piece on 28 for nothing. A man takes backward too." },
    { "international", "W:W33,45,50:B1,K5,6", "33-28 5x46", "45-40 1-7",
      "This lets Black take a piece on 28 for nothing. A king takes from afar." },
    { "international", "W:W37,41,45,50:B1,6,26", "37-31 26x37x46", "45-40 1-7",
      "This lets Black take 2 pieces in one move. Black gets a king too." },
    { "international", "W:WK44,45,50:B1,6,23", "44-28 23x32", "45-40 1-7",
      "This lets Black catch a king." },
    /* One piece for one is no even trade. */
    { "international", "W:W37,41,K44,50:B1,6,23", "44-28 23x32 37x28", "50-45 1-7",
      "This lets Black catch a king." },
    /* I6: the man only passes over the far row. */
    { "international", "W:W13,45,50:B8,7,16,26", "13x2x11 16x7", NULL, "It wins two pieces for one." },
    { "international", "W:W25,33,42,43,48,49,50:B1,2,K46", "42-37 46x28x44 50x39", NULL,
      "It catches a king. That costs more pieces than it takes, but a king is worth about three men." },
    { "international", "W:W16,23,24,45,50:B1,6,7,12,15,18", "16-11 18x29x20 11x2", NULL,
      "It breaks through, and gets a man crowned. "
      "That costs more pieces than it takes, but a king is worth about three men." },
    { "international", "B:W26,31,32,33,34,35,36,41,42,43,44,46,47,48,49:B1,4,5,6,7,10,11,12,15,16,17,18,19,25",
      "25-30 35x24x13x22 17x28x39x50 43-39 50x28x37 41x32", NULL,
      "It forces the longest capture, and wins 5 pieces for 4. That takes 3 moves." },
    { "international", "W:W18,35,37,50:B2,4,7,8,9,12,19,30,32", "35x24x13 8x19", NULL,
      "The piece on 37 may not jump: this move takes 2 pieces, and the most must be taken." },
    { "international", "W:WK3,16,26,36:B7,11,22,25", "3-17 22-27 17x6", NULL,
      "It steps between two pieces, and wins one." },
    { "international", "W:WK50,45:B6,16", "50-28", NULL,
      "It puts the king on the long diagonal, from corner to corner." },
    { "international", "W:WK49,45:B1,9", "49-27", NULL, "It attacks the piece on 9." },
    { "international", "W:W32,45:B1,9", "32-28", NULL,
      "It takes a place in the centre, where a piece has most room." },
    /* K9: there and back over one stack. */
    { "stack-em-crowning", "W:W22,32:B1,18(b)", "22x15x22", NULL, "It takes 2 pieces in one move." },
    { "stack-em-crowning", "B:W22,32:B1,14(bww)", "14-18 22x15x22", "1-5 32-27",
      "This lets White jump the stack on 18 and free 2 prisoners." },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const DamierRules *rules = damier_rules_find (cases[i].game);
      DamierPosition start = position_of (rules, cases[i].fen);
      DamierLine line = line_of (rules, cases[i].line);
      DamierLine better = line_of (rules, cases[i].better ?: "");
      DamierExplanation why;

      if (better.length > 0)
        damier_explain_fault (&(DamierFault){ rules, &start, &line, &better }, &why);
      else
        damier_explain_merit (rules, &start, &line, FALSE, &why);
      assert_sentence (&why, cases[i].sentence);
      assert_true_reason (&why);
    }
}

static void
test_judgements (void)
{
  /* clang-format off */
  static const struct
  {
    Case position;
    DamierJudged kind;
    guint lost;
  } cases[] = {
    { { "standard", NULL, "11-15" }, DAMIER_JUDGED_PLAIN },
    { { "standard", "B:W22,30,31,32:B1,2,3,14", "14-18",
        "This lets White take a piece on 18 for nothing." }, DAMIER_JUDGED_LOSS, 1 },
    /* After 1. 11-15 23-19. */
    { { "standard", "B:W19,21,22,24-32:B1-10,12,15", "15-18" }, DAMIER_JUDGED_LOSS, 1 },
    /* Two men down, the chances hardly move; the piece is lost all the same. */
    { { "standard", "B:W22,28,29,30,31,32:B1,2,3,14", "14-18",
        "This lets White take a piece on 18 for nothing." }, DAMIER_JUDGED_LOSS, 1 },
    { { "standard", "B:W22:B11,14", "14-18", "This lets White win the game." }, DAMIER_JUDGED_LOSS },
    { { "standard", "B:W25,27,29:B9,14,18", "18-22", "A two for one! It wins two pieces for one." },
      DAMIER_JUDGED_FIND },
    { { "stack-em", "W:W18,25,27,31:B3,6,10,11", "25-21", "This lets Black win a piece. That takes 3 moves." },
      DAMIER_JUDGED_LOSS, 1 },
    { { "coast-to-coast", "B:Wf6:Bc3,e4,h1", "e4-e5",
        "This gives White a ladder over the piece on e5, which gains 8 rows." },
      DAMIER_JUDGED_LOSS, 6 },
    { { "standard", "B:W18:B14,15", "14x23", "A winning move!" }, DAMIER_JUDGED_FIND },
    { { "standard", "B:W13,K1:B27,28", "28-32", "A king!" }, DAMIER_JUDGED_FIND },
    { { "coast-to-coast", "B:Wh7,g8:BKb2,Kh4", "b2-a1", "Home!" }, DAMIER_JUDGED_FIND },
    { { "coast-to-coast", "B:Wc2,e4,g6:Bb1", "b1-d3-f5-h7",
        "A ladder! It gains 12 rows in one run of jumps." }, DAMIER_JUDGED_FIND },
  };
  /* clang-format on */
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierQuestion question = pose (&cases[i].position);
      DamierMove move = move_of (question.rules, cases[i].position.move);
      DamierJudgement judgement;

      g_assert_true (damier_adviser_judge (engine, &question, &move, &judgement));
      if (cases[i].position.sentence != NULL)
        assert_sentence (&judgement.why, cases[i].position.sentence);
      g_assert_cmpint (judgement.kind, ==, cases[i].kind);
      g_assert_cmpuint (judgement.lost, ==, cases[i].lost);
    }
}

static void
test_a_worse_exchange_is_put_simply (void)
{
  DamierExplanation why = {
    .rules = &damier_standard_rules,
    .stance = DAMIER_STANCE_FAULT,
    .claim = DAMIER_CLAIM_WORSE_EXCHANGE,
    .count = 2,
  };

  assert_sentence (&why, "This costs 2 pieces, compared with the better move.");
}

static void
test_uneven_kings (void)
{
  /* clang-format off */
  static const struct
  {
    const char *fen;
    const char *played;
    const char *better;
    const char *english;
    const char *french;
  } cases[] = {
    { "W:WK12(bb),K20(b),K22(b),23,24(w),26,27,31,32:B2,3,4,5,6,7,15,K30",
      "23-19 30x23x16 12x19x10x1 7-11 16x7 3x10x3 20-16 2-6 1x10 7x14 16-19 14-9 24-20 4-8",
      "22-18 15x22 23x14 30x23 27x18x25 6-9 23-18 7-10 14x7 2x11 18-15 11x18 22x15 9-14 18x9 5x14x5",
      "This costs a king, compared with the better move.",
      "Ce coup coûte une dame par rapport au meilleur coup." },
    { "W:WK6(bbb),17,26,28,30,31,32:B2,3,5,7,11(b),12,16,K29",
      "6-1 2-6 1x10 7x14x21 28-24 11-15 24-20 29-25 20x11x18x11 25-22 26x17 21x14 11-7 5-9",
      "28-24 2x9 17-14 9x18 24-19 16x23 26x19 18x27 32x23 6-10 19-24 5-9 24-28 9-14",
      "This costs 2 kings, compared with the better move.",
      "Ce coup coûte 2 dames par rapport au meilleur coup." },
    { "B:WK18(b),21,22(w),24,26,27,28,29,30,31,32:B1,2,3,4,5,7,8,9,10,11,12",
      "10-15 18-23 15-18 22x15 11x18x11 24-19 15x24 27x20 7-10 23-27 11-7 20-16 12x19 24x15x6x13 16x23 27x18 5-9 13x6 1x10",
      "9-14 18x9 5x14 27-23 9-13 22-18 14-9 21-17 13x22x15x22 26x17x26 9-5 31-27 5-9 26-31 9-5 29-25 5-9 25-21",
      "This leaves White a king more than the better move does.",
      "Ce coup laisse aux Blancs une dame de plus que le meilleur coup." },
    { "W:W21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,11,12,K16(w)",
      "26-23 16-20 22-17 11-15 17-14 9x18 23x14x7 3x10 18x11 7x16 25-22 5-9 30-25 10-7 22-17 7-3 17-14 9x18",
      "24-20 16-19 20-16 11x20 27-24 20x27 32x23x16 8-11 16x7x14 9x18 22x15 14x23x32x23x16 15-18 16-11 18-23 11-8 23-27 3-7",
      "This leaves Black 3 kings more than the better move does. That takes 5 moves.",
      "Ce coup laisse aux Noirs 3 dames de plus que le meilleur coup. Cela demande 5 coups." },
  };
  /* clang-format on */
  const DamierRules *rules = damier_rules_find ("stack-em-crowning");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierPosition start = position_of (rules, cases[i].fen);
      DamierLine played = line_of (rules, cases[i].played);
      DamierLine better = line_of (rules, cases[i].better);
      DamierExplanation why;

      damier_explain_fault (&(DamierFault){ rules, &start, &played, &better }, &why);
      assert_sentence (&why, is_french ? cases[i].french : cases[i].english);
      if (!is_french)
        assert_true_reason (&why);
    }
}

static void
test_threats (void)
{
  static const Case cases[] = {
    { "standard", NULL, NULL, "White threatens nothing for now." },
    { "standard", "B:W18,22,29,30:B15,4,1,2", NULL, "White threatens to take a piece on 15." },
    { "standard", "B:W6,29,30:B4,12,20", NULL, "White threatens to crown the man on 6." },
    { "stack-em", "B:W22,31,32:B18(ww),1,2,3", NULL,
      "White threatens to jump the stack on 18 and free 2 prisoners." },
    /* After 1. 22-18 10-15 there is no prisoner to free. */
    { "stack-em", "W:W18,21,23-32:B1-9,11,12,15", NULL,
      "Black threatens to jump the piece on 18, and win a piece in the end. That takes 3 moves." },
    { "coast-to-coast", "B:Wf6:Bc3,e5,h1", NULL, "White has a ladder ready, which gains 8 rows." },
  };
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierQuestion question = pose (&cases[i]);
      DamierExplanation why;

      g_assert_true (damier_adviser_find_threat (engine, &question, &why));
      assert_sentence (&why, cases[i].sentence);
    }
}

/* I8: White would win with his second move, which the countdown may not leave him. */
static void
test_a_threat_fits_the_countdown (void)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierQuestion question = pose (&(Case){ "international", "B:WK9,K37:BK46" });
  DamierExplanation why;

  for (guint left = 3; left <= 4; left++)
    {
      question.stall.countdowns[DAMIER_INTERNATIONAL_SHORT_ENDING] = left + 1;
      g_assert_true (damier_adviser_find_threat (engine, &question, &why));
      g_assert_cmpint (why.claim == DAMIER_CLAIM_NO_THREAT, ==, left == 3);
    }
}

static void
test_notices (void)
{
  static const Case cases[] = {
    { "standard", NULL, "11-15", NULL },
    { "coast-to-coast", NULL, "c3-d4", NULL },
    { "coast-to-coast", "B:Wh7:Bb2,c3,e5", "c3-c4",
      "You had a ladder: the piece on b2 could gain 8 rows." },
    { "coast-to-coast", "B:Wh7:Bd2", "d2-e1 h7-h6 e1-d2 h6-h5 d2-e1",
      "Your last three moves leave you no nearer the finish. Look for one that goes forward." },
    { "coast-to-coast", "B:Wh3:Bb1,f6,d8", "f6-g7",
      "Your man on b1 has the furthest to go. Bring it along while it has pieces to jump." },
    { "coast-to-coast", "B:Wh3:Bb1,g7,d8", "b1-c2", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierQuestion question = pose (&cases[i]);
      g_autoptr (DamierGame) game = damier_game_new (question.rules, &question.position);
      DamierLine line = line_of (question.rules, cases[i].move);
      DamierExplanation why;

      for (guint ply = 0; ply < line.length; ply++)
        g_assert_true (damier_game_play (game, &line.moves[ply], NULL));
      g_assert_cmpint (damier_notice_find (question.rules, damier_game_get_cursor (game), &why), ==,
                       cases[i].sentence != NULL);
      if (cases[i].sentence == NULL)
        continue;
      assert_sentence (&why, cases[i].sentence);
      assert_true_reason (&why);
      g_assert_nonnull (damier_explanation_get_lesson (&why));
    }
}

static void
test_nothing_when_over_or_cancelled (void)
{
  const DamierRules *rules = &damier_standard_rules;
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  DamierQuestion over = { rules, position_of (rules, "B:W32:B28") };
  DamierQuestion cancelled = { rules, rules->start, .cancellable = cancellable };
  DamierMove move = move_of (rules, "11-15");
  DamierJudgement judgement;
  DamierExplanation why;

  g_assert_false (damier_adviser_hint (engine, &over, &why));
  g_assert_false (damier_adviser_find_threat (engine, &over, &why));
  g_cancellable_cancel (cancellable);
  g_assert_false (damier_adviser_hint (engine, &cancelled, &why));
  g_assert_false (damier_adviser_find_threat (engine, &cancelled, &why));
  g_assert_false (damier_adviser_judge (engine, &cancelled, &move, &judgement));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  is_french = argc > 1 && g_str_equal (argv[1], "fr");
  g_test_add_func ("/claims/uneven-kings", test_uneven_kings);
  if (is_french)
    {
      damier_language_init ("fr");
      return g_test_run ();
    }
  g_test_add_func ("/claims/faults", test_faults);
  g_test_add_func ("/claims/hints", test_hints);
  g_test_add_func ("/claims/a-hint-tells-of-its-sacrifice", test_a_hint_tells_of_its_sacrifice);
  g_test_add_func ("/claims/an-uncounted-win-may-be-far-off", test_an_uncounted_win_may_be_far_off);
  g_test_add_func ("/claims/flying-kings-and-repeated-jumps", test_flying_kings_and_repeated_jumps);
  g_test_add_func ("/claims/judgements", test_judgements);
  g_test_add_func ("/claims/a-worse-exchange-is-put-simply", test_a_worse_exchange_is_put_simply);
  g_test_add_func ("/claims/threats", test_threats);
  g_test_add_func ("/claims/a-threat-fits-the-countdown", test_a_threat_fits_the_countdown);
  g_test_add_func ("/claims/notices", test_notices);
  g_test_add_func ("/claims/none-when-over-or-cancelled", test_nothing_when_over_or_cancelled);
  return g_test_run ();
}
