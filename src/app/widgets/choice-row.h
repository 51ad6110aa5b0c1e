/* The switch for the choice within a game, as a list of one row. It hides for a game with none.
 *
 * Signal "changed" (): the person has turned it on or off. */

#pragma once

#include "rules/rules.h"

#include <adwaita.h>

#define DAMIER_TYPE_CHOICE_ROW (damier_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierChoiceRow, damier_choice_row, DAMIER, CHOICE_ROW, AdwBin)

/* A game, or the choice within it. */
const DamierRules *damier_choice_row_get_rules (DamierChoiceRow *self);
void damier_choice_row_set_rules (DamierChoiceRow *self, const DamierRules *rules);
