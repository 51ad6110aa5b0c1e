#include "engine/searcher.h"

#include "engine-resources.h"

const DamierSearcher *
damier_searcher_find (const DamierRules *rules)
{
#define DAMIER_REGISTER_GAME(name)                                                                 \
  if (rules == &damier_##name##_rules)                                                             \
    return &damier_##name##_searcher;
#include "rules/games.def"
#undef DAMIER_REGISTER_GAME

  g_assert_not_reached ();
}

const DamierEndgames *
damier_endgames_find (const DamierRules *rules)
{
  return damier_searcher_find (rules)->endgames;
}

DamierNetwork *
damier_searcher_load_network (const DamierSearcher *self, gboolean is_ruthless)
{
  const char *suffix = is_ruthless && self->has_ruthless_weights ? "-master" : "";
  g_autofree char *path = g_strdup_printf ("/engine/%s%s.weights", self->rules->id, suffix);
  g_autoptr (GBytes) weights = g_resource_lookup_data (damier_engine_get_resource (), path,
                                                       G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return weights != NULL ? damier_network_new (weights, self->shape) : NULL;
}
