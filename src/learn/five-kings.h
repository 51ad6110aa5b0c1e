/* Standard's three kings against two, solved with the distance to the win. It is the one ending
 * that the course teaches beyond the engine's tables. */

#pragma once

#include "engine/tables.h"

typedef struct _DamierFiveKings DamierFiveKings;

gboolean damier_five_kings_cover (const DamierRules *rules, const DamierPosition *position);

/* Takes about a second. `tables` must be loaded. NULL when cancelled. */
DamierFiveKings *damier_five_kings_solve (DamierTables *tables, GCancellable *cancellable);
void damier_five_kings_free (DamierFiveKings *self);

/* For a covered position: 0 or a proven score, as damier_tables_probe gives it. */
int damier_five_kings_probe (const DamierFiveKings *self, const DamierPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierFiveKings, damier_five_kings_free)
