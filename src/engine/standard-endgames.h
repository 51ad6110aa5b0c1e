/* Standard's endings of up to four pieces, and three kings against two. They leave the
 * 40-move rule out. */

#pragma once

#include "engine/endgames.h"

#define DAMIER_STANDARD_TABLE_PIECES 4

extern const DamierEndgames damier_standard_endgames;
extern const DamierTaughtEnding damier_standard_five_kings;
