/* Where a line of play has made its point. */

#pragma once

#include "engine/engine.h"

/* Shortens a legal line, unless it ends the game. It never stops in the middle of an exchange, nor
 * at a gain that the rest of the line takes back. */
void damier_line_trim (DamierLine *line, const DamierRules *rules, const DamierPosition *position);
