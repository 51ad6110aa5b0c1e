/* Three kings against two with the plies to the very end, which the product's tables do not keep.
 */

#pragma once

#include "engine/tables.h"

gboolean three_kings_cover (const DamierPosition *position);

/* 0 or a proven score, as damier_tables_probe() gives it. `tables` must be loaded. */
int three_kings_probe (DamierTables *tables, const DamierPosition *position);
