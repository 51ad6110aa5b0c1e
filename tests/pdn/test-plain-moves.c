/* The quick ways to read and to play an archive's moves agree with the general ones. */

#include "pdn/lexer.h"
#include "rules/notation.h"
#include "support.h"

static DamierPosition
scatter (GRand *rand, const DamierRules *rules)
{
  DamierPosition position = { .to_move = g_rand_boolean (rand) ? DAMIER_WHITE : DAMIER_BLACK };

  for (int i = 0; i < 14; i++)
    damier_position_put (
        &position, rules->grid->numbered[g_rand_int_range (rand, 0, (int) rules->grid->n_numbers)],
        &(DamierPiece){ .side = i < 3 ? position.to_move : damier_opponent (position.to_move),
                        .is_king = g_rand_boolean (rand) });
  damier_setup_check (rules, &position, NULL);
  return position;
}

/* Returns whether the quick way took it. */
static gboolean
check_move (const DamierPosition *position, const DamierMove *written)
{
  DamierRules slow = *STANDARD;
  DamierPosition quick = *position;
  DamierPosition walked;
  DamierMove route;

  slow.play_plainly = NULL;
  g_assert_cmpint (damier_rules_play (STANDARD, position, written, NULL, NULL), ==,
                   damier_rules_play (&slow, position, written, NULL, NULL));
  if (!STANDARD->play_plainly (&quick, written, &route))
    return FALSE;

  g_autoptr (GArray) routes = damier_rules_match_move (&slow, position, written, NULL);
  g_assert_cmpuint (routes->len, ==, 1);
  g_assert_cmpmem (route.squares, route.length, g_array_index (routes, DamierMove, 0).squares,
                   g_array_index (routes, DamierMove, 0).length);
  g_assert_true (damier_rules_play (&slow, position, &route, &walked, NULL));
  g_assert_true (damier_position_equal (&quick, &walked));
  return TRUE;
}

static void
test_agrees (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 10000; i++)
    {
      DamierPosition position = scatter (rand, STANDARD);
      g_autoptr (GArray) moves = damier_rules_list_moves (STANDARD, &position);

      DAMIER_FOR_EACH_SQUARE (from, position.pieces[position.to_move])
        DAMIER_FOR_EACH_SQUARE (to, damier_standard_rules.squares)
          check_move (&position, &(DamierMove){ 2, { from, to } });
      for (guint j = 0; j < moves->len; j++)
        {
          DamierMove move = g_array_index (moves, DamierMove, j);

          g_assert_true (check_move (&position, &move));
          move.squares[move.length++] =
              damier_square_from_number (&damier_grid_8x8, g_rand_int_range (rand, 1, 33));
          check_move (&position, &move);
          move.length -= 2;
          check_move (&position, &move);
        }
    }
}

/* A king has several routes to one result, so only the results are compared. */
static void
check_ends (const DamierRules *slow, const DamierPosition *position, const DamierMove *ends)
{
  g_autoptr (GArray) routes = damier_rules_match_move (slow, position, ends, NULL);
  DamierPosition quick = *position;
  DamierPosition walked;
  DamierMove route;

  g_assert_cmpint (INTERNATIONAL->play_plainly (&quick, ends, &route), ==, routes->len == 1);
  if (routes->len != 1)
    return;
  g_assert_true (damier_rules_play (slow, position, &route, &walked, NULL));
  g_assert_true (damier_position_equal (&quick, &walked));
  g_assert_true (damier_move_to (&route) == damier_move_to (ends));
}

static void
test_flying_kings_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  DamierRules slow = *INTERNATIONAL;

  slow.play_plainly = NULL;
  for (int i = 0; i < 300; i++)
    {
      DamierPosition position = scatter (rand, INTERNATIONAL);

      DAMIER_FOR_EACH_SQUARE (from, position.pieces[position.to_move])
        DAMIER_FOR_EACH_SQUARE (to, slow.squares)
          check_ends (&slow, &position, &(DamierMove){ 2, { from, to } });
    }
}

static void
assert_same_token (const DamierLexer *quick, const DamierLexer *slow)
{
  const DamierToken *a = &quick->token;
  const DamierToken *b = &slow->token;

  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpint (a->flaw, ==, b->flaw);
  g_assert_cmpuint (damier_span_length (a->text), ==, damier_span_length (b->text));
  g_assert_cmpuint (quick->line_breaks, ==, slow->line_breaks);
  if (a->kind == DAMIER_TOKEN_NUMBER || a->kind == DAMIER_TOKEN_MOVE)
    g_assert_cmpuint (a->number, ==, b->number);
  if (a->kind == DAMIER_TOKEN_MOVE)
    g_assert_cmpmem (a->move.squares, a->move.length, b->move.squares, b->move.length);
}

/* A token after a tab is never read the quick way. */
static void
test_tokens_agree (void)
{
  static const char characters[] = "0011223459--x.  \n";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  char text[12] = "* ";

  for (int i = 0; i < 200000; i++)
    {
      char tabbed[sizeof text];
      DamierLexer quick;
      DamierLexer slow;

      for (gsize j = 2; j < sizeof text; j++)
        text[j] = characters[g_rand_int_range (rand, 0, sizeof characters - 1)];
      memcpy (tabbed, text, sizeof text);
      tabbed[1] = '\t';
      damier_lexer_init (&quick, (DamierSpan){ text, text + sizeof text });
      damier_lexer_init (&slow, (DamierSpan){ tabbed, tabbed + sizeof text });
      damier_lexer_advance (&quick);
      damier_lexer_advance (&slow);
      assert_same_token (&quick, &slow);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plain-moves/agree-with-the-walk", test_agrees);
  g_test_add_func ("/plain-moves/agree-on-flying-kings", test_flying_kings_agree);
  g_test_add_func ("/plain-moves/agree-with-the-lexer", test_tokens_agree);
  return g_test_run ();
}
