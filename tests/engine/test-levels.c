/* How the levels play. bench-levels.c measures each against the next. */

#include "engine/levels.h"
#include "rules/race-moves.h"
#include "waller.h"

static void
test_names (void)
{
  g_assert_cmpstr (damier_level_get_name (1), ==, "Beginner");
  g_assert_cmpstr (damier_level_get_name (DAMIER_N_LEVELS), ==, "Master");
  g_assert_cmpstr (damier_level_get_name (0), ==, "Beginner");
  for (guint level = 2; level <= DAMIER_N_LEVELS; level++)
    for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
      g_assert_cmpstr (damier_level_get_motto (level, *rules), !=,
                       damier_level_get_motto (level - 1, *rules));
}

static void
test_first_move_varies (gconstpointer rules)
{
  DamierHistory history = history_of (rules, NULL, NULL);

  for (guint level = 1; level <= DAMIER_N_LEVELS; level++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

      for (guint32 seed = 0; seed < 40 && g_hash_table_size (seen) < 3; seed++)
        {
          g_autoptr (DamierAnswer) answer =
              ask (&history, (DamierQuestion){ .level = level, .seed = seed, .nodes = 30000 });

          g_hash_table_add (seen, (gpointer) text_of (rules, answer->lines[0].moves));
        }
      g_assert_cmpuint (g_hash_table_size (seen), ==, 3);
    }
}

static void
test_seed_repeats_the_game (gconstpointer rules)
{
  Player player = { { .level = 3, .seed = 7 } };
  Player other = { { .level = 3, .seed = 8 } };
  DamierHistory games[3];

  for (int i = 0; i < 3; i++)
    {
      games[i] = history_of (rules, NULL, NULL);
      play_out (&games[i], i < 2 ? player : other, player);
    }
  g_assert_true (damier_position_equal (&games[0].position, &games[1].position));
  g_assert_false (damier_position_equal (&games[0].position, &games[2].position));
}

static void
test_strength_rises (gconstpointer rules)
{
  Player beginner = { .choose = choose_as_beginner };
  Player first = { { .level = 1 } };
  Player third = { { .level = 3 } };
  Player fifth = { { .level = 5 } };

  g_assert_cmpfloat (tally_get_share (play_match (rules, beginner, first, 16)), >, 0.6);
  g_assert_cmpfloat (tally_get_share (play_match (rules, third, first, 10)), >, 0.7);
  g_assert_cmpfloat (tally_get_share (play_match (rules, fifth, third, 10)), >, 0.7);
}

static void
test_takes_a_win_in_sight (void)
{
  DamierHistory history = history_of (RACE, "B:Wb2,h7:BKc3", NULL);

  for (guint32 seed = 0; seed < 32; seed++)
    {
      g_autoptr (DamierAnswer) answer =
          ask (&history, (DamierQuestion){ .level = 1 + seed % DAMIER_N_LEVELS, .seed = seed });

      g_assert_cmpstr (text_of (RACE, answer->lines[0].moves), ==, "c3-a1");
    }
}

/* The lone king makes for a double corner, where a player that shuffles never catches it. */
static void
test_finishes_a_won_game (gconstpointer rules)
{
  Player defender = { { .nodes = 500 } };

  for (guint level = 1; level < DAMIER_N_LEVELS; level++)
    {
      DamierHistory history = history_of (rules, "B:WK32:BK1,K2,K3,K4", NULL);
      Player player = { { .level = level, .seed = level } };

      g_assert_cmpint (play_out (&history, player, defender), ==, 1);
    }
}

/* Without tables, only the slope of the network's scores leads to the trade, and then to the catch.
 */
static void
test_wins_three_kings_against_two (void)
{
  static const char *const starts[] = {
    "B:WK1,K32:BK10,K14,K18",
    "B:WK9,K13:BK4,K15,K22",
    "B:WK22,K30:BK8,K11,K26",
  };
  Player defender = { { .nodes = 500 } };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      DamierHistory history = history_of (STANDARD, starts[i], NULL);
      Player player = { { .level = 4 + i, .seed = i } };

      g_assert_cmpint (play_out (&history, player, defender), ==, 1);
    }
}

/* Makes the move that changes its distance least, from as far ahead as it can. */
static DamierMove
choose_to_idle (const Player *self, const DamierHistory *history)
{
  DamierSide side = history->position.to_move;
  int distance = (int) damier_race_distance (&history->position, side);
  DamierNetMoveList moves;
  int least = G_MAXINT;
  guint best = 0;

  RACE->list_net_moves (&history->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = history->position;
      int cost;

      RACE->apply (&after, &moves.moves[i]);
      cost = 100 * ABS ((int) damier_race_distance (&after, side) - distance) -
             (int) damier_race_row (side, moves.moves[i].from);
      best = cost < least ? i : best;
      least = MIN (least, cost);
    }
  return damier_rules_find_route (RACE, &history->position, &moves.moves[best]);
}

/* Even on few nodes, which lose nine races in ten with the weights of the other levels. */
static void
test_master_meets_a_wall (void)
{
  for (guint i = 0; i < 2; i++)
    {
      Player master = { { .level = DAMIER_N_LEVELS, .nodes = 2000, .seed = i } };
      guint plies = 0;

      g_assert_cmpint (race_against_wall (master, (Waller){ i, 30 + 8 * i, 2000 }, &plies), ==, 1);
    }
}

/* C10: men that never leave wall off their home, and lose once all of the level's are out. */
static void
test_beats_a_wall (void)
{
  for (guint level = 1; level < DAMIER_N_LEVELS; level += 3)
    {
      DamierHistory history = history_of (RACE, NULL, NULL);
      Player player = { { .level = level, .nodes = 4000 } };

      g_assert_cmpint (play_out (&history, player, (Player){ .choose = choose_to_idle }), ==, 1);
    }
}

static void
test_brings_all_home (void)
{
  for (guint level = 1; level < DAMIER_N_LEVELS; level++)
    {
      DamierHistory history = history_of (RACE, NULL, NULL);
      Player player = { { .level = level, .nodes = 4000 } };

      play_out (&history, player, player);
      g_assert_true (damier_race_is_over (&history.position));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/have-names", test_names);
  g_test_add_func ("/levels/take-a-win-in-sight", test_takes_a_win_in_sight);
  add_test_for_each_game ("first-move-varies", test_first_move_varies);
  add_test_for_each_game ("seed-repeats-the-game", test_seed_repeats_the_game);
  add_test_for_each_game ("strength-rises", test_strength_rises);
  g_test_add_data_func ("/standard/finishes-a-won-game", STANDARD, test_finishes_a_won_game);
  g_test_add_data_func ("/stack-em/finishes-a-won-game", STACK_EM, test_finishes_a_won_game);
  g_test_add_func ("/standard/wins-three-kings-against-two", test_wins_three_kings_against_two);
  g_test_add_func ("/coast-to-coast/beats-a-wall", test_beats_a_wall);
  g_test_add_func ("/coast-to-coast/master-meets-a-wall", test_master_meets_a_wall);
  g_test_add_func ("/coast-to-coast/brings-all-home", test_brings_all_home);
  return g_test_run ();
}
