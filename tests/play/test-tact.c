/* When the coach speaks, and when it lets a move pass. */

#include "../model/support.h"
#include "play/tact.h"

/* A letter for each of Black's moves: . plain, s a slip, f a common find, F a rare one, 1 or 2 a
 * loss of so many, x of the game. After a warning, u takes the move back, and p plays on. The
 * result has a letter for each move too: - for nothing, or Warning, Better, Praise, Run. */
static const struct
{
  const char *name;
  const char *moves;
  const char *said;
} cases[] = {
  { "small-things-pass", "ss.s", "----" },
  { "each-loss-is-told-to-one-who-listens", "1u.1u.", "WBWB" },
  { "a-slip-is-not-much-better", "1us", "W-" },
  { "three-warnings-in-one-position", "1u1u1u1", "WWW-" },
  { "playing-on-buys-quiet", "1p1111p1111111", "W---W------W" },
  { "a-greater-loss-breaks-the-quiet", "1p12p2x", "W-W-W" },
  { "common-praise-is-spaced", "ffsFF", "P--PP" },
  { "a-run-of-good-moves", "s................", "--------R-------R" },
};

static DamierJudgement
judgement_of (char letter)
{
  if (letter == 'f' || letter == 'F')
    return (DamierJudgement){ DAMIER_JUDGED_FIND,
                              .why.claim = letter == 'f' ? DAMIER_CLAIM_CROWN : DAMIER_CLAIM_FORK };
  if (letter == '.' || letter == 's')
    return (DamierJudgement){ letter == '.' ? DAMIER_JUDGED_PLAIN : DAMIER_JUDGED_SLIP };
  return (DamierJudgement){ DAMIER_JUDGED_LOSS,
                            .lost = letter == 'x' ? 0 : (guint) (letter - '0') };
}

static void
test_case (gconstpointer data)
{
  g_autoptr (GString) said = g_string_new (NULL);
  DamierNode before = { .position.kings = 1 };
  DamierNode after = { &before };
  DamierTact tact = { 0 };

  for (const char *letter = cases[GPOINTER_TO_UINT (data)].moves; *letter != '\0'; letter++)
    if (*letter == 'p')
      damier_tact_note_play_on (&tact);
    else if (*letter == 'u')
      before.position.kings--;
    else
      {
        DamierJudgement judgement = judgement_of (*letter);

        before.position.kings++;
        after.position.kings++;
        g_string_append_c (said,
                           "-WBPNR"[damier_tact_choose (&tact, STANDARD, &after, &judgement)]);
      }
  g_assert_cmpstr (said->str, ==, cases[GPOINTER_TO_UINT (data)].said);
}

static void
test_the_same_move_again_is_meant (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");
  DamierJudgement judgement = judgement_of ('1');
  const DamierNode *node = damier_game_get_cursor (game);
  DamierTact tact = { 0 };

  g_assert_cmpint (damier_tact_choose (&tact, STANDARD, node, &judgement), ==, DAMIER_SAY_WARNING);
  g_assert_cmpint (damier_tact_choose (&tact, STANDARD, node, &judgement), ==, DAMIER_SAY_NOTHING);
}

static gboolean
is_praised (const char *fen, const char *moves)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, fen, moves);
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  const DamierNode *node = damier_game_get_cursor (game);
  DamierQuestion question = { STANDARD, node->parent->position, .nodes = 5000 };
  DamierJudgement judgement;
  DamierTact tact = { 0 };

  g_assert_true (damier_adviser_judge (engine, &question, &node->move, &judgement));
  g_assert_cmpint (judgement.kind, ==, DAMIER_JUDGED_FIND);
  return damier_tact_choose (&tact, STANDARD, node, &judgement) == DAMIER_SAY_PRAISE;
}

/* Black's double jump is the same in both, after White has taken one man, or two. */
static void
test_taking_back_is_not_praised (void)
{
  g_assert_true (is_praised ("W:W18,19,29,30:B1,4,6,15", "19x10 6x15x22"));
  g_assert_false (is_praised ("W:W18,28,29,30:B1,4,6,15,24", "28x19x10 6x15x22"));
}

static void
test_a_habit_is_noticed_once_in_a_while (void)
{
  g_autoptr (DamierGame) game = game_of (RACE, "B:Wh6:Bb2,c3,e5,a8", "a8-b8");
  const DamierNode *node = damier_game_get_cursor (game);
  DamierTact tact = { 0 };
  guint notices = 0;

  for (int turn = 0; turn < 24; turn++)
    {
      DamierJudgement judgement = { DAMIER_JUDGED_SLIP, .drop = 50 };

      notices += damier_tact_choose (&tact, RACE, node, &judgement) == DAMIER_SAY_NOTICE;
    }
  g_assert_cmpuint (notices, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tact/", cases[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_case);
    }
  g_test_add_func ("/tact/the-same-move-again-is-meant", test_the_same_move_again_is_meant);
  g_test_add_func ("/tact/taking-back-is-not-praised", test_taking_back_is_not_praised);
  g_test_add_func ("/tact/a-habit-is-noticed-once-in-a-while",
                   test_a_habit_is_noticed_once_in_a_while);
  return g_test_run ();
}
