/* What can happen in a game that a newcomer may need a word about. */

#pragma once

#include "model/node.h"

/* From the commonest to the rarest. */
typedef enum
{
  /* What a move did: */
  DAMIER_EVENT_IMPRISON,
  DAMIER_EVENT_SECOND_JUMP,
  DAMIER_EVENT_MAN_TAKES_BACK,
  DAMIER_EVENT_CROWN,
  DAMIER_EVENT_SAME_STACK,
  DAMIER_EVENT_GO_HOME,
  DAMIER_EVENT_FREE,
  DAMIER_EVENT_UNLOAD,
  DAMIER_EVENT_TAKE_KING,
  DAMIER_EVENT_PASS,
  DAMIER_EVENT_KING_TAKES_FROM_AFAR,
  DAMIER_EVENT_MAN_PASSES_FAR_ROW,
  DAMIER_EVENT_TAKEN_PIECE_BLOCKS,
  /* What it led to: */
  DAMIER_EVENT_MUST_JUMP,
  DAMIER_EVENT_MUST_TAKE_MOST,
  DAMIER_EVENT_REPETITION_NEAR,
  DAMIER_EVENT_STALL_NEAR,
  DAMIER_EVENT_COUNTDOWN,
  DAMIER_N_EVENTS,
} DamierEvent;

/* A set of events, a bit for each. */
typedef guint DamierEvents;

static inline DamierEvents
damier_event_bit (DamierEvent event)
{
  return 1U << event;
}

/* A stable id, for rule books and saved progress: "must-jump". */
const char *damier_event_name (DamierEvent event);

/* DAMIER_N_EVENTS for an unknown name. */
DamierEvent damier_event_from_name (const char *name);

/* What happened at a node other than the root. */
DamierEvents damier_events_at (const DamierRules *rules, const DamierNode *node);
