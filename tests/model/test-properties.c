/* What holds in any game, tried on seeded random ones. */

#include "support.h"

static void
test_every_game_ends (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (DamierGame) game = damier_game_new (rules, NULL);

      while (play_at_random (game, rand))
        g_assert_cmpuint (damier_game_get_cursor (game)->ply, <, DAMIER_MAX_PLIES);
      g_assert_nonnull (damier_outcome_describe (damier_game_get_outcome (game)));
      g_assert_cmpint (damier_game_get_outcome (game).end, <, DAMIER_END_RESIGNATION);
    }
}

static void
assert_sound_tree (DamierGame *game)
{
  const DamierNode *root = damier_game_get_root (game);
  gboolean has_cursor = FALSE;

  for (const DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    {
      DamierPosition after;

      has_cursor |= node == damier_game_get_cursor (game);
      g_assert_true (node->last_visited == NULL || node->last_visited->parent == node);
      if (node == root)
        continue;
      g_assert_cmpuint (node->ply, ==, node->parent->ply + 1);
      g_assert_true (damier_rules_play (damier_game_get_rules (game), &node->parent->position,
                                        &node->move, &after, NULL));
      g_assert_true (damier_position_equal (&after, &node->position));
    }
  g_assert_true (has_cursor);
}

static void
assert_redo_restores (DamierGame *game, int steps)
{
  g_autoptr (DamierGame) before = damier_game_copy (game);
  int undone = 0;

  for (; undone < steps && damier_game_can_undo (game); undone++)
    damier_game_undo (game);
  for (; undone > 0; undone--)
    {
      g_assert_true (damier_game_can_redo (game));
      damier_game_redo (game);
    }
  assert_same_game (before, game);
}

static void
test_undo_then_redo (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (DamierGame) game = damier_game_new (rules, NULL);

      for (int step = 0; step < 200; step++)
        {
          act_at_random (game, rand);
          assert_redo_restores (game, g_rand_int_range (rand, 1, 30));
        }
      assert_sound_tree (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("every-game-ends", test_every_game_ends);
  add_test_for_each_game ("undo-then-redo-is-the-identity", test_undo_then_redo);
  return g_test_run ();
}
