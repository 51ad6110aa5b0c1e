/* How each level plays the capturing games. */

#pragma once

#include "engine/manner.h"

extern const DamierManner damier_draughts_manners[DAMIER_N_LEVELS];
