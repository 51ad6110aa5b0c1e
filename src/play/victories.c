#include "config.h"

#include "play/victories.h"

#include <glib/gi18n.h>

#include "engine/levels.h"
#include "model/players.h"

static char *
name_group (const DamierRules *rules)
{
  return g_strconcat ("Victories ", rules->id, NULL);
}

static char *
name_key (guint level)
{
  return g_strdup_printf ("level-%u", MIN (level, DAMIER_N_LEVELS));
}

gboolean
damier_victories_has (DamierProgress *progress, const DamierRules *rules, guint level)
{
  g_autofree char *group = name_group (rules);
  g_autofree char *key = name_key (level);

  return damier_progress_get_boolean (progress, group, key);
}

static void
remember (DamierProgress *progress, const DamierRules *rules, guint level)
{
  g_autofree char *group = name_group (rules);
  g_autofree char *key = name_key (level);

  damier_progress_set_boolean (progress, group, key, TRUE);
}

const char *
damier_victories_add (DamierProgress *progress, DamierGame *game)
{
  const DamierRules *rules = damier_game_get_rules (game);
  DamierSide computer;
  guint level;

  damier_game_find_computer (game, &computer);
  level = damier_game_get_level (game, computer);
  if (!damier_game_is_full (game) || !damier_node_is_on_main_line (damier_game_get_cursor (game)) ||
      damier_victories_has (progress, rules, level))
    return _ ("Victory!");
  remember (progress, rules, level);
  return _ ("First win at this level!");
}
