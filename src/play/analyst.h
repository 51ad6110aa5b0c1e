/* Keeps the analysis of one position, searching in a thread.
 *
 * Signal "changed": more is known, or the search has begun to go deeper or is over. It comes from
 * the main thread, and only ever about the position last asked. */

#pragma once

#include "model/game.h"
#include "play/analysis.h"

/* So many of the best moves are searched deepest. */
#define DAMIER_ANALYST_LINES 3

/* Where their search stops: a few seconds' work. */
#define DAMIER_ANALYST_NODES 12000000

#define DAMIER_TYPE_ANALYST (damier_analyst_get_type ())
G_DECLARE_FINAL_TYPE (DamierAnalyst, damier_analyst, DAMIER, ANALYST, GObject)

/* `tables` may be NULL. */
DamierAnalyst *damier_analyst_new (DamierTables *tables, guint64 nodes);

/* Forgets the analysis, and starts on that node. Does nothing if it is the same position, with the
 * same past, as last time. */
void damier_analyst_ask (DamierAnalyst *self, const DamierRules *rules, const DamierNode *node);

/* Goes on with the position last asked, on every core, until each move's result is known. */
void damier_analyst_go_deeper (DamierAnalyst *self);

/* Stops searching, and keeps what is known. */
void damier_analyst_stop (DamierAnalyst *self);

/* Stops, and forgets the question and the analysis. */
void damier_analyst_forget (DamierAnalyst *self);

/* NULL until there is one, which then has a move. */
const DamierAnalysis *damier_analyst_get_analysis (DamierAnalyst *self);
gboolean damier_analyst_is_busy (DamierAnalyst *self);
gboolean damier_analyst_is_going_deeper (DamierAnalyst *self);
