/* How each level plays the games that move as Standard does. */

#pragma once

#include "engine/manner.h"

extern const DamierManner damier_draughts_manners[DAMIER_N_LEVELS];
