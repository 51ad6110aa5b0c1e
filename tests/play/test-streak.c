/* Runs of wins and losses against the computer. */

#include "../model/support.h"
#include "model/players.h"
#include "play/streak.h"

/* `results` has a w, l or d for each game, as the person sees it. */
static guint
suggest_after (guint level, const char *results)
{
  g_autoptr (DamierProgress) progress = damier_progress_new (NULL);

  for (; *results != '\0'; results++)
    {
      g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
      DamierResult result = damier_win_for (*results == 'w' ? DAMIER_BLACK : DAMIER_WHITE);

      damier_game_set_level (game, DAMIER_WHITE, level);
      damier_game_end (game, *results == 'd'
                                 ? (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT }
                                 : (DamierOutcome){ result, DAMIER_END_RESIGNATION });
      damier_streak_count (progress, game);
    }
  g_assert_cmpuint (damier_streak_suggest (progress, RACE, level), ==, 0);
  g_assert_cmpuint (damier_streak_suggest (progress, STANDARD, level + 1), ==, 0);
  return damier_streak_suggest (progress, STANDARD, level);
}

static void
test_three_in_a_row_suggest_a_level (void)
{
  static const struct
  {
    const char *results;
    guint level;
    guint suggested;
  } cases[] = {
    { "ww", 3, 0 },   { "www", 3, 4 },  { "lwwwww", 3, 4 }, { "wwdw", 3, 0 },
    { "wlll", 3, 2 }, { "lllw", 3, 0 }, { "lll", 1, 0 },    { "www", 8, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (suggest_after (cases[i].level, cases[i].results), ==, cases[i].suggested);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streak/three-in-a-row-suggest-a-level", test_three_in_a_row_suggest_a_level);
  return g_test_run ();
}
