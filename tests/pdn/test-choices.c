/* A choice within a game, in files and in searches. */

#include "pdn/collection.h"
#include "support.h"

#define CROWNING (&damier_stack_em_crowning_rules)
#define TAG "[Variant \"Stack'Em, crowning\"]"

/* From 22, two runs come back to 22: one takes both stacks, and the other leaves 11 its move. */
#define TWO_STACKS TAG "[FEN \"W:W22:B1,11(b),18(b)\"] "

static void
test_tag_tells_the_rules (void)
{
  g_autoptr (DamierGame) plain = read_game ("[Variant \"Stack'Em\"] 22-18 11-15 18x11 *");
  g_autoptr (DamierGame) game = read_game (TAG " 22-18 11-15 18x11 *");
  g_autofree char *pdn = damier_pdn_write (game);
  g_autofree char *plain_end = summary_of (plain);
  g_autofree char *end = summary_of (game);

  assert_mentions (plain_end, ":W11(b),");
  assert_mentions (end, ":WK11(b),");
  assert_mentions (pdn, TAG);
  g_assert_null (strstr (pdn, "GameType"));
}

static void
test_name_on_screen_tells_the_rules (void)
{
  g_autoptr (DamierGame) game = read_game ("[Variant \"Stack’Em, where a jump crowns\"] 22-18 *");

  g_assert_true (damier_game_get_rules (game) == CROWNING);
}

static void
test_routes (void)
{
  static const char *const cases[][2] = {
    { TWO_STACKS "22x15x22 *", "1. 22x15x22" },
    { TWO_STACKS "22x15x8x15x22 *", "1. 22x15x8x15x22" },
    { TWO_STACKS "22x8x22 *", "1. 22x15x8x15x22" },
    { TWO_STACKS "22x22 11-16 *", "1. 22x15x22 11-16" },
    { TAG "[FEN \"W:W22:B1,18(bb)\"] 22x15 1-5 *", "1. 22x15x22x15 1-5" },
    { TAG "[FEN \"W:WK2,K3:B7(b),12\"] 3x10x3 *", "1. 3x10x3" },
    { TAG "[FEN \"W:WK2,K3:B7(b),12\"] 2x11x2 *", "1. 2x11x2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = read_game (cases[i][0]);
      g_autofree char *moves = movetext_of (game);

      g_assert_cmpstr (moves, ==, cases[i][1]);
      assert_round_trip (game);
    }
}

static void
test_doubtful_route_is_reported (void)
{
  g_autoptr (GBytes) text = text_of (TWO_STACKS "22x22 1-5 *");
  g_autoptr (DamierCollection) collection = damier_collection_new (text);

  g_assert_true (damier_collection_index (collection, NULL, NULL));
  assert_mentions (damier_collection_get_entry (collection, 0)->fault,
                   "22x22 is ambiguous: it can be the route 22x15x22 or 22x15x8x15x22");
}

static void
assert_finds (DamierCollection *collection, DamierCollectionQuery query, const char *wanted)
{
  g_autoptr (GArray) found = damier_collection_search (collection, &query);
  g_autoptr (GString) indices = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (indices, "%u", g_array_index (found, guint, i));
  g_assert_cmpstr (indices->str, ==, wanted);
}

static void
test_search (void)
{
  g_autoptr (GBytes) text =
      text_of ("[Variant \"Stack'Em\"] 22-18 *\n" TAG " 22-18 *\n[GameType \"21\"] 11-15 *\n");
  g_autoptr (DamierCollection) collection = damier_collection_new (text);
  const DamierPosition *start = &STACK_EM->start;

  g_assert_true (damier_collection_index (collection, NULL, NULL));
  assert_finds (collection, (DamierCollectionQuery){ .rules = STACK_EM }, "01");
  assert_finds (collection, (DamierCollectionQuery){ .rules = STACK_EM, .position = start }, "0");
  assert_finds (collection, (DamierCollectionQuery){ .rules = CROWNING, .position = start }, "1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/choices/the-tag-tells-the-rules", test_tag_tells_the_rules);
  g_test_add_func ("/choices/so-does-the-name-on-screen", test_name_on_screen_tells_the_rules);
  g_test_add_func ("/choices/a-square-is-jumped-several-times", test_routes);
  g_test_add_func ("/choices/a-doubtful-route-is-reported", test_doubtful_route_is_reported);
  g_test_add_func ("/choices/a-game-includes-its-choice-but-a-position-does-not", test_search);
  return g_test_run ();
}
