#include "sample.h"

static void
test_wins_keep_their_distance (void)
{
  g_assert_cmpfloat (correct_value (0.85F, 1), ==, 0.85F);
  g_assert_cmpfloat (correct_value (0.95F, 1), ==, 0.95F);
  g_assert_cmpfloat (correct_value (-0.85F, -1), ==, -0.85F);
}

static void
test_results_outrank_play (void)
{
  g_assert_cmpfloat (correct_value (-1, 1), >, correct_value (1, 0));
  g_assert_cmpfloat (correct_value (1, 0), >, correct_value (-1, 0));
  g_assert_cmpfloat (correct_value (-1, 0), >, correct_value (1, -1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sample/wins-keep-their-distance", test_wins_keep_their_distance);
  g_test_add_func ("/sample/results-outrank-play", test_results_outrank_play);
  return g_test_run ();
}
