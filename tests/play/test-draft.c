/* Setting up a position, checker by checker. */

#include "../model/support.h"
#include "play/draft.h"

static const DamierPiece black = { DAMIER_BLACK };
static const DamierPiece white = { DAMIER_WHITE };

static DamierSquare
first_square (DamierSquares squares)
{
  return (DamierSquare) __builtin_ctzll (squares);
}

static void
test_the_same_checker_again_takes_it_off (void)
{
  DamierDraft draft = { STANDARD };
  DamierSquare square = first_square (STANDARD->start.pieces[DAMIER_BLACK]);

  g_assert_null (damier_draft_place (&draft, square, black));
  g_assert_cmpuint (draft.position.pieces[DAMIER_BLACK], ==, damier_bit (square));
  damier_draft_place (&draft, square, black);
  g_assert_cmpuint (damier_position_occupied (&draft.position), ==, 0);
}

static void
test_a_stack_is_built_and_taken_apart (void)
{
  DamierDraft draft = { STACK_EM };
  DamierSquare square = first_square (STACK_EM->start.pieces[DAMIER_BLACK]);
  DamierPiece stack;

  damier_draft_place (&draft, square, white);
  damier_draft_place (&draft, square, black);
  damier_draft_place (&draft, square, black);
  g_assert_true (g_str_has_prefix (damier_draft_place (&draft, square, white),
                                   "The colours of a stack never alternate"));
  damier_position_get (&draft.position, square, &stack);
  g_assert_true (stack.side == DAMIER_BLACK && stack.guards == 1 && stack.prisoners == 1);

  damier_draft_remove (&draft, square);
  damier_draft_remove (&draft, square);
  damier_position_get (&draft.position, square, &stack);
  g_assert_true (stack.side == DAMIER_WHITE && stack.guards == 0 && stack.prisoners == 0);
}

static void
test_faults_are_named (void)
{
  DamierDraft draft = { STANDARD, STANDARD->start };
  g_autofree char *fault = NULL;

  g_assert_null (damier_draft_find_fault (&draft));
  DAMIER_FOR_EACH_SQUARE (square, STANDARD->start.pieces[DAMIER_WHITE])
    damier_draft_remove (&draft, square);
  fault = damier_draft_find_fault (&draft);
  g_assert_cmpstr (fault, ==, "White has no piece to play with");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/the-same-checker-again-takes-it-off",
                   test_the_same_checker_again_takes_it_off);
  g_test_add_func ("/draft/a-stack-is-built-and-taken-apart",
                   test_a_stack_is_built_and_taken_apart);
  g_test_add_func ("/draft/faults-are-named", test_faults_are_named);
  return g_test_run ();
}
