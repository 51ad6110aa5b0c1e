#include "config.h"

#include "play/streak.h"

#include <glib/gi18n.h>

#include "engine/levels.h"
#include "model/players.h"

#define LONG_ENOUGH 3
#define COUNTED_TAG "DamierCounted"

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

  if (!damier_game_find_computer (game, &computer) || !damier_game_is_full (game))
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

guint
damier_streak_suggest_after (DamierProgress *progress, DamierGame *game)
{
  DamierSide computer;

  if (!damier_game_is_over (game) || !damier_game_is_full (game) ||
      !damier_game_find_computer (game, &computer))
    return 0;
  return damier_streak_suggest (progress, damier_game_get_rules (game),
                                damier_game_get_level (game, computer));
}

char *
damier_streak_word_offer (DamierProgress *progress, DamierGame *game)
{
  guint next = damier_streak_suggest_after (progress, game);
  DamierSide computer;

  if (next == 0 || !damier_game_find_computer (game, &computer))
    return NULL;
  return g_strdup_printf (next > damier_game_get_level (game, computer)
                              ? _ ("Three Wins! Move Up to “%s”")
                              : _ ("Try an Easier Level: “%s”"),
                          damier_level_get_name (next));
}

gboolean
damier_streak_is_counted (DamierGame *game)
{
  return damier_game_get_tag (game, COUNTED_TAG) != NULL ||
         damier_game_get_final_outcome (game).result != DAMIER_RESULT_NONE;
}

void
damier_streak_keep_counted (DamierGame *game)
{
  if (damier_game_has_computer (game) && !damier_streak_is_counted (game))
    damier_game_set_tag (game, COUNTED_TAG, "1");
}
