/* The endgames of each game that has some (see endgames.h), solved with the distance to the win.
 * They are made once, and cached. Every function may be called from any thread. */

#pragma once

#include "rules/rules.h"

#include <gio/gio.h>

#define DAMIER_TYPE_TABLES (damier_tables_get_type ())
G_DECLARE_FINAL_TYPE (DamierTables, damier_tables, DAMIER, TABLES, GObject)

/* Costs nothing until they are loaded. They are cached in `folder`: with NULL, the user's cache. */
DamierTables *damier_tables_new (const char *folder);

/* Whether tables can know that position, once loaded. */
gboolean damier_tables_cover (const DamierRules *rules, const DamierPosition *position);

/* Whether a search from that position may come to them, so that it is time to load them. */
gboolean damier_tables_are_near (const DamierRules *rules, const DamierPosition *position);

/* Blocks while it reads the cache or, if that is missing or damaged, solves the endgames and
 * writes it. Returns at once when that game's are ready or it has none, and FALSE only when
 * cancelled. */
gboolean
damier_tables_load (DamierTables *self, const DamierRules *rules, GCancellable *cancellable);

/* The same in a thread of its own, which stops when the tables are dropped. Call it freely: only
 * the first call for a game does anything. */
void damier_tables_load_in_background (DamierTables *self, const DamierRules *rules);

/* Gives 0 for a draw, or a proven score (see score.h), with the rules on draws left out. FALSE when
 * the position is not covered, or the tables are not ready. */
gboolean damier_tables_probe (DamierTables *self,
                              const DamierRules *rules,
                              const DamierPosition *position,
                              int *score);
