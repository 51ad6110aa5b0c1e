/* Standard's openings are named by the positions reached, and its ballots are the federation's. */

#include "model/openings.h"
#include "support.h"

static void
test_names_go_by_position (void)
{
  static const struct
  {
    const char *moves;
    const char *name;
    guint ballot;
  } cases[] = {
    { "", NULL, 0 },
    { "11-15", "Old Faithful", 0 },
    { "11-15 22-18", "Single Corner", 0 },
    { "9-13 21-17 5-9", "Edinburgh", 1 },
    { "10-14 22-18 12-16", "White Doctor", 68 },
    { "12-16 24-20 10-15", "Skunk", 174 },
    { "11-15 23-19 9-13", "Will o' the Wisp", 127 },
    { "9-13 23-19 11-15", "Will o' the Wisp", 127 },
    { "11-15 23-19 8-11 22-17 4-8 17-13 15-18", "Old Fourteenth", 126 },
    { "11-15 22-17 8-11 23-19 4-8", "Old Fourteenth", 116 },
    { "9-14 22-17 11-15 23-19 6-9", "Souter", 38 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = game_of (STANDARD, NULL, cases[i].moves);
      DamierOpening opening = damier_opening_of_game (game);

      g_assert_cmpstr (opening.name, ==, cases[i].name);
      g_assert_cmpuint (opening.ballot, ==, cases[i].ballot);
      g_assert_cmpstr (damier_opening_at (STANDARD, damier_game_get_cursor (game)).name, ==,
                       cases[i].name);
    }
}

static void
test_each_ballot_is_known_by_its_position (void)
{
  g_autoptr (GArray) ballots = damier_ballots_list (STANDARD);

  g_assert_cmpuint (ballots->len, ==, 156);
  for (guint ballot = 1; ballot <= 174; ballot++)
    {
      g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
      g_autoptr (DamierGame) set_up = NULL;

      damier_game_play_ballot (game, ballot);
      set_up = damier_game_new (STANDARD, damier_game_get_position (game));
      g_assert_cmpuint (damier_game_get_cursor (game)->ply, ==, 3);
      g_assert_cmpuint (damier_game_get_ballot (game), ==, ballot);
      g_assert_cmpuint (damier_opening_of_game (set_up).ballot, ==, ballot);
    }
}

static void
test_a_ballot_that_is_undone_is_dropped (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);

  damier_game_play_ballot (game, 1);
  damier_game_go_to (game, damier_game_get_root (game));
  play (game, "11-15");
  g_assert_cmpuint (damier_game_get_ballot (game), ==, 0);
}

static void
test_other_games_have_none (void)
{
  g_autoptr (DamierGame) game = game_of (STACK_EM, NULL, "22-18 11-15");
  g_autoptr (GArray) ballots = damier_ballots_list (STACK_EM);

  damier_game_set_tag (game, "DamierBallot", "5");
  g_assert_null (damier_opening_of_game (game).name);
  g_assert_cmpuint (ballots->len, ==, 0);
  g_assert_cmpuint (damier_game_get_ballot (game), ==, 0);
}

static void
test_a_damaged_ballot_tag_is_ignored (void)
{
  static const char *const tags[] = { "0", "175", "-1", "x" };
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    {
      damier_game_set_tag (game, "DamierBallot", tags[i]);
      g_assert_cmpuint (damier_game_get_ballot (game), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/openings/names-go-by-position", test_names_go_by_position);
  g_test_add_func ("/openings/each-ballot-is-known-by-its-position",
                   test_each_ballot_is_known_by_its_position);
  g_test_add_func ("/openings/a-ballot-that-is-undone-is-dropped",
                   test_a_ballot_that_is_undone_is_dropped);
  g_test_add_func ("/openings/other-games-have-none", test_other_games_have_none);
  g_test_add_func ("/openings/a-damaged-ballot-tag-is-ignored",
                   test_a_damaged_ballot_tag_is_ignored);
  return g_test_run ();
}
