#include "learn/coach/event.h"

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

static gboolean
must_jump (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;

  moves.length = 0;
  rules->list_net_moves (position, &moves);
  return moves.length > 0 && moves.moves[0].taken != 0;
}

/* Progress cannot be undone, so only the positions since the last one can come back. */
static gboolean
stood_before (const DamierNode *node)
{
  const DamierNode *earlier = node->parent;

  for (guint i = 0; earlier != NULL && i < node->stall.plies; i++, earlier = earlier->parent)
    if (damier_position_equal (&earlier->position, &node->position))
      return TRUE;
  return FALSE;
}

DamierEvents
damier_events_at (const DamierRules *rules, const DamierNode *node)
{
  DamierEvents events = events_of_move (rules, &node->parent->position, &node->move);

  if (node->judged.end != DAMIER_END_NONE)
    return events;
  return events | event_if (must_jump (rules, &node->position), DAMIER_EVENT_MUST_JUMP) |
         event_if (stood_before (node), DAMIER_EVENT_REPETITION_NEAR) |
         event_if (node->stall.plies >= DAMIER_STALL_LIMIT - STALL_NOTICE, DAMIER_EVENT_STALL_NEAR);
}
