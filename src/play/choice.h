/* Whether the choice within a game is turned on: it is as in the last game on the board. */

#pragma once

#include <gio/gio.h>

#include "rules/rules.h"

/* Those rules' game, or the choice within it if that is on. */
const DamierRules *damier_choice_recall (GSettings *settings, const DamierRules *rules);

/* A choice is turned on; a game has its choice turned off. */
void damier_choice_remember (GSettings *settings, const DamierRules *rules);
