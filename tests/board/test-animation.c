#include "board/animation.h"
#include "support.h"

#define FRAME (16 * G_TIME_SPAN_MILLISECOND)

static void
queue (DamierAnimation *animation,
       const DamierRules *rules,
       DamierPosition *position,
       const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, position, move);

  damier_animation_add (animation, effects, 0);
  g_assert_true (damier_rules_play (rules, position, move, position, NULL));
}

/* Returns how long that took. */
static gint64
run_to_end (DamierAnimation *animation, DamierPosition expected)
{
  gint64 time = 0;
  DamierPose pose;

  for (; damier_animation_is_running (animation); time += FRAME)
    {
      pose = damier_animation_get_pose (animation);
      g_assert_true (pose.actor.progress >= 0 && pose.actor.progress <= 1);
      g_assert_true (pose.actor.opacity >= 0 && pose.actor.opacity <= 1);
      damier_animation_advance (animation, FRAME);
    }

  pose = damier_animation_get_pose (animation);
  expected.to_move = pose.resting.to_move;
  g_assert_true (damier_position_equal (&pose.resting, &expected));
  g_assert_cmpfloat (pose.actor.opacity, ==, 0);
  return time;
}

static void
test_ends_on_the_new_position (gconstpointer data)
{
  const DamierRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  DamierPosition position = rules->start;
  g_auto (DamierAnimation) animation;
  DamierMove move;

  damier_animation_init (&animation);
  damier_animation_reset (&animation, &position);
  for (int ply = 0; ply < 1000 && pick_move (rand, rules, &position, &move); ply++)
    {
      queue (&animation, rules, &position, &move);
      run_to_end (&animation, position);
    }
}

static void
test_long_queue_is_hurried (void)
{
  const DamierRules *rules = &damier_race_rules;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  DamierPosition position = rules->start;
  g_auto (DamierAnimation) animation;
  DamierMove move;

  damier_animation_init (&animation);
  damier_animation_reset (&animation, &position);
  for (int ply = 0; ply < 100 && pick_move (rand, rules, &position, &move); ply++)
    queue (&animation, rules, &position, &move);
  g_assert_cmpint (run_to_end (&animation, position), <, 8 * G_TIME_SPAN_SECOND);
}

static void
test_goes_hop_by_hop (void)
{
  const DamierRules *rules = &damier_standard_rules;
  DamierPosition position = position_of (rules, "B:W6,14:B2");
  DamierMove move = move_of (rules, "2x9x18");
  g_auto (DamierAnimation) animation;
  DamierPose pose;

  damier_animation_init (&animation);
  damier_animation_reset (&animation, &position);
  queue (&animation, rules, &position, &move);

  g_assert_cmphex (damier_animation_advance (&animation, FRAME), ==, 0);
  pose = damier_animation_get_pose (&animation);
  assert_position (rules, &pose.resting, "B:W6,14:B");
  g_assert_cmpuint (pose.actor.to, ==, square_of (rules, "9"));
  g_assert_cmpfloat (pose.actor.lift, >, 0);

  g_assert_cmphex (damier_animation_skip_to (&animation, square_of (rules, "18")), ==,
                   1 << DAMIER_EFFECT_JUMP | 1 << DAMIER_EFFECT_TAKE);
  pose = damier_animation_get_pose (&animation);
  assert_position (rules, &pose.resting, "B:W:B18");
  g_assert_cmpuint (pose.actor.from, ==, square_of (rules, "14"));
  g_assert_cmphex (damier_animation_finish (&animation), ==, 1 << DAMIER_EFFECT_TAKE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("animation-ends-on-the-new-position", test_ends_on_the_new_position);
  g_test_add_func ("/animation/long-queue-is-hurried", test_long_queue_is_hurried);
  g_test_add_func ("/animation/goes-hop-by-hop", test_goes_hop_by_hop);
  return g_test_run ();
}
