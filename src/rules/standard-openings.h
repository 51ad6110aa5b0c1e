/* The named openings of Standard, and its three-move ballots. */

#pragma once

#include "rules/rules.h"

extern const DamierOpeningBook damier_standard_openings;
