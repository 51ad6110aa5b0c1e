/* Standard's endgames of up to four pieces, solved with the distance to the win. They are made
 * once, in a few seconds, and cached. Every function may be called from any thread. */

#pragma once

#include "rules/rules.h"

#include <gio/gio.h>

#define DAMIER_TABLES_MAX_PIECES 4

#define DAMIER_TYPE_TABLES (damier_tables_get_type ())
G_DECLARE_FINAL_TYPE (DamierTables, damier_tables, DAMIER, TABLES, GObject)

/* Costs nothing until they are loaded. A NULL `path` means the user's cache folder. */
DamierTables *damier_tables_new (const char *path);

/* Whether tables can know that position, once loaded. */
gboolean damier_tables_cover (const DamierRules *rules, const DamierPosition *position);

/* Whether a search from that position may come to them, so that it is time to load them. */
gboolean damier_tables_are_near (const DamierRules *rules, const DamierPosition *position);

/* Blocks while it reads the cache or, if that is missing or damaged, solves the endgames and
 * writes it. Returns at once when they are ready, and FALSE only when cancelled. */
gboolean damier_tables_load (DamierTables *self, GCancellable *cancellable);

/* The same in a thread of its own, which stops when the tables are dropped. Call it freely: only
 * the first call does anything. */
void damier_tables_load_in_background (DamierTables *self);

/* Gives 0 for a draw, or a proven score (see score.h), with S7 left out. FALSE when the position is
 * not covered, or the tables are not ready. */
gboolean damier_tables_probe (DamierTables *self,
                              const DamierRules *rules,
                              const DamierPosition *position,
                              int *score);
