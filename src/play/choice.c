#include "play/choice.h"

#define KEY "choices"

const DamierRules *
damier_choice_recall (GSettings *settings, const DamierRules *rules)
{
  const DamierRules *choice = damier_rules_get_choice (rules);
  g_auto (GStrv) ids = g_settings_get_strv (settings, KEY);

  if (choice != NULL && g_strv_contains ((const char *const *) ids, choice->id))
    return choice;
  return damier_rules_get_game (rules);
}

void
damier_choice_remember (GSettings *settings, const DamierRules *rules)
{
  g_autoptr (GStrvBuilder) builder = NULL;
  g_auto (GStrv) old_ids = NULL;
  g_auto (GStrv) ids = NULL;

  if (damier_choice_recall (settings, rules) == rules)
    return;

  builder = g_strv_builder_new ();
  old_ids = g_settings_get_strv (settings, KEY);
  for (GStrv id = old_ids; *id != NULL; id++)
    if (!g_str_equal (*id, damier_rules_get_choice (rules)->id))
      g_strv_builder_add (builder, *id);
  if (rules->within != NULL)
    g_strv_builder_add (builder, rules->id);
  ids = g_strv_builder_end (builder);
  g_settings_set_strv (settings, KEY, (const char *const *) ids);
}
