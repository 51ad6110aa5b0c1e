#include "app/play/streak.h"

#include "engine/levels.h"
#include "model/players.h"

#define LONG_ENOUGH 3

static char *
group_of (const DamierRules *rules)
{
  return g_strconcat ("Computer ", rules->id, NULL);
}

/* Positive for wins, negative for losses. */
static int
get_run (DamierProgress *progress, const char *group, guint level)
{
  int run = damier_progress_get_int (progress, group, "run", 0);

  if (damier_progress_get_int (progress, group, "level", 0) != (int) level)
    return 0;
  return CLAMP (run, -LONG_ENOUGH, LONG_ENOUGH);
}

void
damier_streak_count (DamierProgress *progress, DamierGame *game)
{
  const DamierRules *rules = damier_game_get_rules (game);
  DamierResult result = damier_game_get_outcome (game).result;
  g_autofree char *group = group_of (rules);
  DamierSide computer;
  guint level;
  int run;

  if (!damier_game_find_computer (game, &computer) ||
      !damier_position_equal (&damier_game_get_root (game)->position, &rules->start))
    return;

  level = damier_game_get_level (game, computer);
  run = get_run (progress, group, level);
  if (result == DAMIER_RESULT_DRAW)
    run = 0;
  else
    run = result == damier_win_for (computer) ? MIN (run, 0) - 1 : MAX (run, 0) + 1;
  damier_progress_set_int (progress, group, "level", (int) level);
  damier_progress_set_int (progress, group, "run", run);
}

guint
damier_streak_suggest (DamierProgress *progress, const DamierRules *rules, guint level)
{
  g_autofree char *group = group_of (rules);
  int run = get_run (progress, group, level);

  if (run == LONG_ENOUGH && level < DAMIER_N_LEVELS)
    return level + 1;
  return run == -LONG_ENOUGH && level > 1 && level <= DAMIER_N_LEVELS ? level - 1 : 0;
}
