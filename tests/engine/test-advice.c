/* Hints and their reasons, and the answer to an offer of a draw. */

#include "engine/advice.h"
#include "support.h"

static gboolean
hint (const DamierHistory *history, DamierMove *move, const char **reason)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierQuestion question = { 0 };

  damier_history_pose (history, &question);
  return damier_engine_hint (engine, &question, move, reason);
}

static void
test_reasons (void)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    const char *move;
    const char *reason;
  } cases[] = {
    { STANDARD, NULL, "11-15", NULL },
    { STANDARD, "B:W18,29:B14,1", "14x23", "It is the only legal move." },
    { STANDARD, "B:W5:BK6", "6-1", "It wins the game." },
    { STANDARD, "B:W17,18,27,29,30:B14,1,2", "14x23x32", "It wins more than one piece." },
    { STANDARD, "B:W17,18,29,30:B14,1,2,3", "14x23", "It wins a piece." },
    { STANDARD, "B:W17,18,26,27,29,30,31,32:B14,1,2,3", "14x23", NULL },
    { STANDARD, "B:W18,22,29,30:B15,4,1,2", "15-19", "It escapes a threat." },
    { STANDARD, "B:W18,22,29,30:B15,4,1,2", "1-5", NULL },
    { STANDARD, "B:W13,K1:B27,28", "28-32", "It crowns a man." },
    { STACK_EM, "W:W22,31,32:B18(ww),17,1", "22x15", "It frees a prisoner." },
    { STACK_EM, "W:WK6(bbb),32:B12,20,K29", "6-1", "It puts prisoners out of the game." },
    { RACE, "B:Wb2,h7,g8:BKc3,Kh4", "c3-a1", "It brings a king home." },
    { RACE, "B:Wc2,e4,g6:Bb1", "b1-d3-f5-h7", "It makes a long run of jumps." },
    { RACE, "B:Wh7,g8:BKc3", "c3-b2", "It leads to a forced win." },
  };
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const DamierRules *rules = cases[i].rules;
      DamierMove only = move_of (rules, cases[i].move);
      DamierQuestion question = { rules, position_of (rules, cases[i].fen), .only = &only,
                                  .n_only = 1 };
      const char *reason;
      DamierMove move;

      g_assert_true (damier_engine_hint (engine, &question, &move, &reason));
      g_assert_cmpstr (text_of (rules, &move), ==, cases[i].move);
      g_assert_cmpstr (reason, ==, cases[i].reason);
    }
}

static int
count_lead (const DamierPosition *position, DamierSide side)
{
  DamierSide other = damier_opponent (side);

  return (int) damier_position_count_checkers (position, side) -
         (int) damier_position_count_checkers (position, other);
}

/* The least lead that `side` is sure to keep, by plain minimax. */
static int
keep_lead (const DamierPosition *position, DamierSide side, int depth)
{
  gboolean is_own = position->to_move == side;
  int best = is_own ? G_MININT : G_MAXINT;
  DamierNetMoveList moves;

  STANDARD->list_net_moves (position, &moves);
  if (moves.length == 0 || (depth <= 0 && moves.moves[0].taken == 0))
    return count_lead (position, side);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      int lead;

      STANDARD->apply (&after, &moves.moves[i]);
      lead = keep_lead (&after, side, depth - 1);
      best = is_own ? MAX (best, lead) : MIN (best, lead);
    }
  return best;
}

static void
test_material_reasons_are_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_claims = 0;

  for (int i = 0; i < 24; i++)
    {
      DamierHistory history = wander (STANDARD, rand, 40);
      DamierSide side = history.position.to_move;
      int gain = -count_lead (&history.position, side);
      const char *reason;
      DamierMove move;

      g_assert_true (hint (&history, &move, &reason));
      damier_history_play (&history, &move);
      gain += keep_lead (&history.position, side, 5);
      if (g_strcmp0 (reason, "It wins a piece.") == 0)
        g_assert_cmpint (gain, ==, 1);
      else if (g_strcmp0 (reason, "It wins more than one piece.") == 0)
        g_assert_cmpint (gain, >, 1);
      else if (g_strcmp0 (reason, "It escapes a threat.") == 0)
        g_assert_cmpint (gain, ==, 0);
      else
        continue;
      n_claims++;
    }
  g_assert_cmpuint (n_claims, >=, 3);
}

static void
test_no_hint (void)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  DamierQuestion question = { STANDARD, STANDARD->start, .cancellable = cancellable };
  DamierHistory over = history_of (STANDARD, "B:W32:B28", NULL);
  const char *reason;
  DamierMove move;

  g_assert_false (hint (&over, &move, &reason));
  g_cancellable_cancel (cancellable);
  g_assert_false (damier_engine_hint (engine, &question, &move, &reason));
  g_assert_false (damier_engine_accepts_draw (engine, &question, DAMIER_BLACK));
}

static void
test_draw_answers (void)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    gboolean accepts[2]; /* as Black, as White */
  } cases[] = {
    { STANDARD, NULL, { FALSE, FALSE } },
    { STANDARD, "B:W23-32:B1-12", { FALSE, TRUE } },
    { STANDARD, "W:W23-32:B1-12", { FALSE, TRUE } },
    { STANDARD, "B:WK32,K28:BK1,K5", { TRUE, TRUE } },
    { STANDARD, "B:WK32,K28:BK1", { TRUE, FALSE } },
    { STACK_EM, NULL, { FALSE, FALSE } },
    { STACK_EM, "W:W21-32:B1-6", { TRUE, FALSE } },
    { RACE, NULL, { FALSE, FALSE } },
    { RACE, "W:Wh7,g8,g7:BKc3,Kd4", { FALSE, TRUE } },
  };
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
      {
        DamierQuestion question = { cases[i].rules, position_of (cases[i].rules, cases[i].fen) };

        g_test_message ("%s %s, as side %d", cases[i].rules->id, cases[i].fen, side);
        g_assert_cmpint (damier_engine_accepts_draw (engine, &question, side), ==,
                         cases[i].accepts[side]);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/gives-each-reason", test_reasons);
  g_test_add_func ("/hint/material-reasons-are-true", test_material_reasons_are_true);
  g_test_add_func ("/hint/none-when-over-or-cancelled", test_no_hint);
  g_test_add_func ("/draw/taken-when-behind-or-level-in-a-spent-game", test_draw_answers);
  return g_test_run ();
}
