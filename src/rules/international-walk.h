/* Checks a move of International hop by hop, and says which rule a hop breaks. */

#pragma once

#include "rules/walk.h"

gboolean damier_international_check_piece (const DamierWalk *walk, DamierRefusal *refusal);
gboolean damier_international_hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal);
gboolean damier_international_stop (DamierWalk *walk, DamierRefusal *refusal);
