/* The index of a file of many games: its entries, its searches, and the moves from a position. */

#include "pdn/collection.h"
#include "support.h"

static const char games[] =
    "[Black \"Zoé Lœb\"][White \"Ann\"][Date \"1987.??.??\"] 11-15 23-19 8-11 22-17 1-0\n"
    "[Black \"Ann\"][Event \"ÉTÉ\"][Date \"????.??.??\"] 8-12 *\n"
    "[GameType \"40\"][Black \"Ann\"] 32-28 1-0\n"
    "[Event \"Winter\"][Black \"Lœb, Z.\"][White \"Bobby\"][Date \"25 déc. 1987\"]"
    " 11-15 22-17 8-11 23-19 9-13 0-1\n"
    "[Variant \"Stack'Em\"][White \"Ann\"] 22-18 1-0\n"
    "[Event \"Short\"][Black \"Bob\"][White \"Z Loeb\"][Date \"03/04/88\"] 9-13 1/2-1/2\n";

static DamierCollection *
make_collection (void)
{
  g_autoptr (GBytes) text = text_of (games);
  DamierCollection *collection = damier_collection_new (text);

  g_assert_true (damier_collection_index (collection, NULL, NULL));
  return collection;
}

static void
test_entries (void)
{
  g_autoptr (DamierCollection) collection = make_collection ();
  const DamierCollectionEntry *first = damier_collection_get_entry (collection, 0);
  g_autoptr (DamierPdnRecord) record = damier_collection_read_game (collection, 1);

  g_assert_cmpuint (damier_collection_get_n_games (collection), ==, 6);
  g_assert_cmpfloat (damier_collection_get_progress (collection), ==, 1);
  g_assert_cmpstr (first->players[DAMIER_BLACK], ==, "Zoé Lœb");
  g_assert_cmpuint (first->plies, ==, 4);
  g_assert_null (damier_collection_get_entry (collection, 1)->date);
  g_assert_null (damier_collection_get_entry (collection, 2)->rules);
  g_assert_cmpuint (record->number, ==, 2);
  assert_mentions (damier_collection_get_entry (collection, 1)->fault, "Line 2, column 47: 8-12");
}

static void
test_search (void)
{
  g_autoptr (DamierCollection) collection = make_collection ();
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15 23-19 8-11 22-17");
  const struct
  {
    DamierCollectionQuery query;
    const char *found;
  } cases[] = {
    { { NULL }, "012345" },
    { { "zoe LOEB" }, "0" },
    { { "ann" }, "014" },
    { { "été, ann" }, "1" },
    { { "1987" }, "03" },
    { { "1988" }, "5" },
    { { "Dec 25, 1987" }, "3" },
    { { "12/1987 winter" }, "3" },
    { { "short 1987-12-25" }, "" },
    { { "3 avril 1988" }, "5" },
    { { "March 1988" }, "5" },
    { { .player = "Zoe Loeb" }, "035" },
    { { .player = "Zoe Loeb", .sides = 1 << DAMIER_BLACK }, "03" },
    { { .player = "Zoe Loeb", .sides = 1 << DAMIER_WHITE }, "5" },
    { { "winter", .player = "Zoe Loeb" }, "3" },
    { { .player = "bo" }, "35" },
    { { .player = "bob" }, "5" },
    { { .player = "bob", .sides = 1 << DAMIER_WHITE }, "" },
    { { .player = "winter" }, "" },
    { { "nobody" }, "" },
    { { "ann", STACK_EM }, "4" },
    { { .results = 1 << DAMIER_RESULT_WHITE_WINS | 1 << DAMIER_RESULT_DRAW }, "345" },
    { { .results = 1 << DAMIER_RESULT_NONE }, "1" },
    { { .rules = STANDARD, .position = damier_game_get_position (game) }, "03" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) found = damier_collection_search (collection, &cases[i].query);
      g_autoptr (GString) digits = g_string_new (NULL);

      for (guint j = 0; j < found->len; j++)
        g_string_append_printf (digits, "%u", g_array_index (found, guint, j));
      g_assert_cmpstr (digits->str, ==, cases[i].found);
    }
  g_assert_cmpint (damier_collection_find_ply (collection, 3, damier_game_get_position (game)), ==,
                   4);
}

static void
test_moves (void)
{
  g_autoptr (DamierCollection) collection = make_collection ();
  g_autoptr (GArray) moves = damier_collection_list_moves (
      collection, &(DamierCollectionQuery){ .rules = STANDARD, .position = &STANDARD->start });
  const DamierCollectionMove *best = &g_array_index (moves, DamierCollectionMove, 0);
  g_autofree char *text = damier_move_to_string (&best->move, STANDARD, NULL);

  g_assert_cmpuint (moves->len, ==, 2);
  g_assert_cmpstr (text, ==, "11-15");
  g_assert_cmpuint (best->games, ==, 2);
  g_assert_cmpuint (best->results[DAMIER_RESULT_BLACK_WINS], ==, 1);
  g_assert_cmpuint (best->results[DAMIER_RESULT_WHITE_WINS], ==, 1);
  g_assert_cmpuint (best[1].results[DAMIER_RESULT_DRAW], ==, 1);
}

static void
test_moves_of_a_player (void)
{
  g_autoptr (DamierCollection) collection = make_collection ();
  DamierCollectionQuery query = {
    .rules = STANDARD, .position = &STANDARD->start, .player = "loeb", .sides = 1 << DAMIER_WHITE
  };
  g_autoptr (GArray) moves = damier_collection_list_moves (collection, &query);

  g_assert_cmpuint (moves->len, ==, 1);
  g_assert_cmpuint (g_array_index (moves, DamierCollectionMove, 0).games, ==, 1);
  g_assert_cmpuint (g_array_index (moves, DamierCollectionMove, 0).results[DAMIER_RESULT_DRAW], ==,
                    1);
}

static void
test_cancel (void)
{
  g_autoptr (GBytes) text = text_of (games);
  g_autoptr (DamierCollection) collection = damier_collection_new (text);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (damier_collection_index (collection, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (damier_collection_get_n_games (collection), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collection/entries", test_entries);
  g_test_add_func ("/collection/search", test_search);
  g_test_add_func ("/collection/moves-from-a-position", test_moves);
  g_test_add_func ("/collection/moves-of-a-player", test_moves_of_a_player);
  g_test_add_func ("/collection/cancel", test_cancel);
  return g_test_run ();
}
