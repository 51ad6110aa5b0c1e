/* How each level plays Coast-to-Coast. */

#pragma once

#include "engine/manner.h"

extern const DamierManner damier_race_manners[DAMIER_N_LEVELS];

/* The higher, the more sporting a race move is; see DamierSearcher's `rate_fairness`. */
guint damier_race_rate_fairness (const DamierPosition *position,
                                 const DamierStall *stall,
                                 const DamierNetMove *move);
