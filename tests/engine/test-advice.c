/* The answer to an offer of a draw. */

#include "engine/advice.h"
#include "support.h"

static void
test_no_draw_when_cancelled (void)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  DamierQuestion question = { STANDARD, position_of (STANDARD, "B:W21-32:B1"),
                              .cancellable = cancellable };

  g_cancellable_cancel (cancellable);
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
  g_test_add_func ("/draw/declined-when-cancelled", test_no_draw_when_cancelled);
  g_test_add_func ("/draw/taken-when-behind-or-level-in-a-spent-game", test_draw_answers);
  return g_test_run ();
}
