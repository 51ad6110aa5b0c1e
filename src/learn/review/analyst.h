/* Keeps the engine's best lines for one position, searching in a thread.
 *
 * Signal "changed": there is a deeper answer, or the search is over. It comes from the main loop,
 * and only ever about the position last asked. */

#pragma once

#include "engine/engine.h"
#include "model/game.h"

#define DAMIER_ANALYST_LINES 3

/* Where the search stops: a few seconds' work. */
#define DAMIER_ANALYST_NODES 12000000

#define DAMIER_TYPE_ANALYST (damier_analyst_get_type ())
G_DECLARE_FINAL_TYPE (DamierAnalyst, damier_analyst, DAMIER, ANALYST, GObject)

/* `tables` may be NULL. */
DamierAnalyst *damier_analyst_new (DamierTables *tables, guint64 nodes);

/* Forgets the answer, and starts on that node. Does nothing if it is the same position, with the
 * same past, as last time. */
void damier_analyst_ask (DamierAnalyst *self, const DamierRules *rules, const DamierNode *node);

/* Forgets the question and the answer. */
void damier_analyst_stop (DamierAnalyst *self);

/* NULL until there is one. */
const DamierAnswer *damier_analyst_get_answer (DamierAnalyst *self);
gboolean damier_analyst_is_busy (DamierAnalyst *self);
