/* The layout of International's tables, and the retrograde analysis that fills them. */

#pragma once

#include "engine/international-endgames.h"

gsize damier_international_get_quick_size (void);
gsize damier_international_get_slow_size (void);

/* Where the position's byte is, in the set that holds it. */
gsize damier_international_get_index (const DamierPosition *position);

gboolean damier_international_solve (const DamierSolving *solving);
