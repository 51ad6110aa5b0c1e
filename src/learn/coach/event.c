#include "learn/coach/event.h"

#include "learn/material.h"
#include "model/history.h"

/* A stall is near when each player has ten moves left. */
#define STALL_NOTICE 20

static const char *const names[DAMIER_N_EVENTS] = {
  [DAMIER_EVENT_IMPRISON] = "imprison",
  [DAMIER_EVENT_SECOND_JUMP] = "second-jump",
  [DAMIER_EVENT_CROWN] = "crown",
  [DAMIER_EVENT_GO_HOME] = "go-home",
  [DAMIER_EVENT_FREE] = "free",
  [DAMIER_EVENT_UNLOAD] = "unload",
  [DAMIER_EVENT_TAKE_KING] = "take-king",
  [DAMIER_EVENT_PASS] = "pass",
  [DAMIER_EVENT_MUST_JUMP] = "must-jump",
  [DAMIER_EVENT_REPETITION_NEAR] = "repetition-near",
  [DAMIER_EVENT_STALL_NEAR] = "stall-near",
};

const char *
damier_event_name (DamierEvent event)
{
  return names[event];
}

DamierEvent
damier_event_from_name (const char *name)
{
  DamierEvent event = 0;

  while (event < DAMIER_N_EVENTS && g_strcmp0 (names[event], name) != 0)
    event++;
  return event;
}

static DamierEvents
event_if (gboolean happened, DamierEvent event)
{
  return happened ? damier_event_bit (event) : 0;
}

static DamierEvents
events_of_move (const DamierRules *rules, const DamierPosition *before, const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, before, move);
  DamierEvents events = 0;
  guint jumps = 0;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);
      gboolean imprisons = effect->kind == DAMIER_EFFECT_IMPRISON;

      jumps += effect->kind == DAMIER_EFFECT_JUMP;
      events |= event_if (imprisons, DAMIER_EVENT_IMPRISON) |
                event_if (imprisons && damier_squares_have (before->kings, effect->from),
                          DAMIER_EVENT_TAKE_KING) |
                event_if (effect->kind == DAMIER_EFFECT_CROWN, DAMIER_EVENT_CROWN) |
                event_if (effect->kind == DAMIER_EFFECT_GO_HOME, DAMIER_EVENT_GO_HOME) |
                event_if (effect->kind == DAMIER_EFFECT_FREE, DAMIER_EVENT_FREE) |
                event_if (effect->kind == DAMIER_EFFECT_UNLOAD, DAMIER_EVENT_UNLOAD) |
                event_if (effect->kind == DAMIER_EFFECT_PASS, DAMIER_EVENT_PASS);
    }
  return events | event_if (jumps > 1, DAMIER_EVENT_SECOND_JUMP);
}

DamierEvents
damier_events_at (const DamierRules *rules, const DamierNode *node)
{
  DamierEvents events = events_of_move (rules, &node->parent->position, &node->move);

  if (node->judged.end != DAMIER_END_NONE)
    return events;
  return events |
         event_if (damier_material_must_take (rules, &node->position), DAMIER_EVENT_MUST_JUMP) |
         event_if (damier_node_count_occurrences (node) > 1, DAMIER_EVENT_REPETITION_NEAR) |
         event_if (damier_rules_count_plies_left (rules, &node->stall) <= STALL_NOTICE,
                   DAMIER_EVENT_STALL_NEAR);
}
