#include "plan.h"

/* A solution that is nearly the engine's choice, where the goal itself is what is practised. */
#define SOUND (-20)

/* Most of a man better than anything else. */
#define DECISIVE 60

static const Quota standard[] = {
  { "blockade", DAMIER_GOAL_WIN, 1, 4, 0, 8 },
  { "blockade", DAMIER_GOAL_WIN, 2, 10, 0, 8 },
  { "blockade", DAMIER_GOAL_WIN, 3, 10, 0, 8 },
  { "blockade", DAMIER_GOAL_WIN, 4, 6, DECISIVE, 8 },
  { "opposition", DAMIER_GOAL_WIN, 2, 6, DECISIVE, 4 },
  { "opposition", DAMIER_GOAL_WIN, 3, 8, DECISIVE, 4 },
  { "opposition", DAMIER_GOAL_WIN, 4, 8, DECISIVE, 5 },
  { "opposition", DAMIER_GOAL_WIN, 5, 8, DECISIVE, 5 },
  { "finish", DAMIER_GOAL_WIN, 2, 10, DECISIVE, 7 },
  { "finish", DAMIER_GOAL_WIN, 3, 10, DECISIVE, 7 },
  { "finish", DAMIER_GOAL_WIN, 4, 10, DECISIVE, 7 },
  { "breeches", DAMIER_GOAL_GAIN, 2, 20, DECISIVE },
  { "breeches", DAMIER_GOAL_GAIN, 3, 12, DECISIVE },
  { "breeches", DAMIER_GOAL_GAIN, 4, 8, DECISIVE },
  { "fork", DAMIER_GOAL_GAIN, 2, 25, DECISIVE },
  { "fork", DAMIER_GOAL_GAIN, 3, 12, DECISIVE },
  { "fork", DAMIER_GOAL_GAIN, 4, 8, DECISIVE },
  { "in-and-out", DAMIER_GOAL_GAIN, 3, 20, DECISIVE },
  { "in-and-out", DAMIER_GOAL_GAIN, 4, 15, DECISIVE },
  { "in-and-out", DAMIER_GOAL_GAIN, 5, 8, DECISIVE },
  { "two-for-one", DAMIER_GOAL_GAIN, 2, 25, DECISIVE, 10 },
  { "two-for-one", DAMIER_GOAL_GAIN, 2, 75, DECISIVE },
  { "two-for-one", DAMIER_GOAL_GAIN, 3, 25, DECISIVE },
  { "three-for-two", DAMIER_GOAL_GAIN, 2, 8, DECISIVE },
  { "three-for-two", DAMIER_GOAL_GAIN, 3, 50, DECISIVE },
  { "three-for-two", DAMIER_GOAL_GAIN, 4, 20, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 1, 35, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 2, 25, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 3, 20, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 4, 15, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 5, 12, DECISIVE },
  { "shot", DAMIER_GOAL_GAIN, 4, 50, DECISIVE },
  { "shot", DAMIER_GOAL_GAIN, 5, 60, DECISIVE },
  { "shot", DAMIER_GOAL_GAIN, 6, 15, DECISIVE },
  { "hanging-piece", DAMIER_GOAL_GAIN, 1, 30, DECISIVE },
  { "squeeze", DAMIER_GOAL_GAIN, 2, 20, DECISIVE },
  { "squeeze", DAMIER_GOAL_GAIN, 3, 15, DECISIVE },
  { "crowning", DAMIER_GOAL_CROWN, 2, 15, DECISIVE / 2 },
  { "crowning", DAMIER_GOAL_CROWN, 3, 20, DECISIVE / 2 },
  { "trade", DAMIER_GOAL_TRADE, 2, 20, 0, 9 },
  { "defence", DAMIER_GOAL_SURVIVE, 1, 15, DECISIVE },
  { "defence", DAMIER_GOAL_SURVIVE, 2, 25, DECISIVE },
  { NULL },
};

static const Quota race[] = {
  { "way-back", DAMIER_GOAL_HOME, 1, 6, SOUND, 14 },
  { "way-back", DAMIER_GOAL_HOME, 1, 10, SOUND },
  { "way-back", DAMIER_GOAL_HOME, 2, 24, SOUND },
  { "crowning", DAMIER_GOAL_CROWN, 1, 12, SOUND },
  { "crowning", DAMIER_GOAL_CROWN, 2, 14, SOUND },
  { "straggler", DAMIER_GOAL_ADVANCE, 1, 14, SOUND },
  { "straggler", DAMIER_GOAL_ADVANCE, 2, 12, SOUND },
  { "free-move", DAMIER_GOAL_ADVANCE, 1, 16, SOUND },
  { "free-move", DAMIER_GOAL_ADVANCE, 2, 16, SOUND },
  { "detour", DAMIER_GOAL_ADVANCE, 1, 16, SOUND },
  { "detour", DAMIER_GOAL_ADVANCE, 2, 22, SOUND },
  { "opponent-ladder", DAMIER_GOAL_ADVANCE, 1, 18, SOUND },
  { "opponent-ladder", DAMIER_GOAL_ADVANCE, 2, 14, SOUND },
  { "ladder", DAMIER_GOAL_ADVANCE, 1, 10, SOUND, 14 },
  { "ladder", DAMIER_GOAL_ADVANCE, 1, 14, SOUND },
  { "ladder", DAMIER_GOAL_ADVANCE, 2, 24, SOUND },
  { "ladder", DAMIER_GOAL_ADVANCE, 3, 8, SOUND, 11 },
  { NULL },
};

static const Quota stack_em[] = {
  { "finish", DAMIER_GOAL_WIN, 2, 8, 0, 7 },
  { "finish", DAMIER_GOAL_WIN, 3, 8, 0, 7 },
  { "strong-stack", DAMIER_GOAL_GAIN, 2, 16, DECISIVE / 2 },
  { "strong-stack", DAMIER_GOAL_GAIN, 3, 14, DECISIVE / 2 },
  { "strong-stack", DAMIER_GOAL_GAIN, 4, 8, DECISIVE / 2 },
  { "sacrifice", DAMIER_GOAL_GAIN, 2, 20, DECISIVE / 2 },
  { "sacrifice", DAMIER_GOAL_GAIN, 3, 20, DECISIVE / 2 },
  { "sacrifice", DAMIER_GOAL_GAIN, 4, 14, DECISIVE / 2 },
  { "sacrifice", DAMIER_GOAL_GAIN, 5, 22, DECISIVE / 2 },
  { "sacrifice", DAMIER_GOAL_GAIN, 6, 6, DECISIVE / 2 },
  { "unload", DAMIER_GOAL_UNLOAD, 1, 10, DECISIVE / 2 },
  { "unload", DAMIER_GOAL_UNLOAD, 2, 16, DECISIVE / 2 },
  { "unload", DAMIER_GOAL_UNLOAD, 3, 12, DECISIVE / 2 },
  { "free-prisoners", DAMIER_GOAL_FREE, 1, 18, DECISIVE / 2 },
  { "free-prisoners", DAMIER_GOAL_FREE, 2, 16, DECISIVE / 2 },
  { "free-prisoners", DAMIER_GOAL_FREE, 3, 12, DECISIVE / 2 },
  { "fork", DAMIER_GOAL_GAIN, 2, 10, DECISIVE / 2 },
  { "multiple-jump", DAMIER_GOAL_GAIN, 1, 14, DECISIVE / 2 },
  { "multiple-jump", DAMIER_GOAL_GAIN, 2, 8, DECISIVE / 2 },
  { "multiple-jump", DAMIER_GOAL_GAIN, 3, 8, DECISIVE / 2 },
  { "defence", DAMIER_GOAL_SURVIVE, 2, 16, DECISIVE },
  { NULL },
};

static const Quota international[] = {
  { "blockade", DAMIER_GOAL_WIN, 2, 9, 0, 8 },
  { "blockade", DAMIER_GOAL_WIN, 3, 1, 0, 8 },
  { "finish", DAMIER_GOAL_WIN, 2, 10, DECISIVE, 8 },
  { "finish", DAMIER_GOAL_WIN, 3, 8, DECISIVE, 7 },
  { "king-trap", DAMIER_GOAL_GAIN, 2, 14, DECISIVE },
  { "king-trap", DAMIER_GOAL_GAIN, 3, 10, DECISIVE },
  { "sent-to-king", DAMIER_GOAL_GAIN, 3, 10, DECISIVE },
  { "sent-to-king", DAMIER_GOAL_GAIN, 4, 8, DECISIVE },
  { "breeches", DAMIER_GOAL_GAIN, 2, 20, DECISIVE },
  { "breeches", DAMIER_GOAL_GAIN, 3, 6, DECISIVE },
  { "fork", DAMIER_GOAL_GAIN, 2, 8, DECISIVE },
  { "fork", DAMIER_GOAL_GAIN, 3, 1, DECISIVE },
  { "flying-king", DAMIER_GOAL_GAIN, 1, 14, DECISIVE },
  { "flying-king", DAMIER_GOAL_GAIN, 2, 12, DECISIVE },
  { "majority", DAMIER_GOAL_GAIN, 2, 20, DECISIVE },
  { "majority", DAMIER_GOAL_GAIN, 3, 22, DECISIVE },
  { "majority", DAMIER_GOAL_GAIN, 4, 8, DECISIVE },
  { "majority", DAMIER_GOAL_GAIN, 5, 6, DECISIVE },
  { "two-for-one", DAMIER_GOAL_GAIN, 2, 20, DECISIVE, 14 },
  { "two-for-one", DAMIER_GOAL_GAIN, 2, 30, DECISIVE },
  { "three-for-two", DAMIER_GOAL_GAIN, 2, 12, DECISIVE },
  { "three-for-two", DAMIER_GOAL_GAIN, 3, 30, DECISIVE },
  { "backward-jump", DAMIER_GOAL_GAIN, 1, 20, DECISIVE },
  { "backward-jump", DAMIER_GOAL_GAIN, 2, 10, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 1, 16, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 2, 16, DECISIVE },
  { "multiple-jump", DAMIER_GOAL_GAIN, 3, 14, DECISIVE },
  { "shot", DAMIER_GOAL_GAIN, 3, 14, DECISIVE },
  { "shot", DAMIER_GOAL_GAIN, 4, 34, DECISIVE },
  { "shot", DAMIER_GOAL_GAIN, 5, 14, DECISIVE },
  { "hanging-piece", DAMIER_GOAL_GAIN, 1, 20, DECISIVE },
  { "squeeze", DAMIER_GOAL_GAIN, 2, 16, DECISIVE },
  { "crowning", DAMIER_GOAL_CROWN, 2, 12, DECISIVE },
  { "crowning", DAMIER_GOAL_CROWN, 3, 12, DECISIVE },
  { "defence", DAMIER_GOAL_SURVIVE, 1, 14, DECISIVE },
  { "defence", DAMIER_GOAL_SURVIVE, 2, 10, DECISIVE },
  { NULL },
};

static const Plan plans[] = {
  { "standard", 9, 90, -20, 1, TRUE, standard },
  { "coast-to-coast", 0, 25, -150, 3, FALSE, race },
  { "stack-em", 7, 90, -20, 2, TRUE, stack_em },
  { "international", 17, 60, -20, 1, TRUE, international },
};

const Plan *
plan_find (const DamierRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (plans); i++)
    if (g_str_equal (plans[i].game, rules->id))
      return &plans[i];
  return NULL;
}
