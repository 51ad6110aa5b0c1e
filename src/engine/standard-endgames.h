/* Standard's endings: with their distances up to four pieces, and as results up to six. Both hold
 * what S7 allows when its count starts at the position. */

#pragma once

#include "engine/endgames.h"

#define DAMIER_STANDARD_TABLE_PIECES 4
#define DAMIER_STANDARD_RESULT_PIECES 6

extern const DamierEndgames damier_standard_endgames;
extern const DamierResultEndgames damier_standard_results;
extern const DamierTaughtEnding damier_standard_taught_ending;
