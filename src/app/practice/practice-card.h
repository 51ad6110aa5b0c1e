/* Offers five minutes of the mistakes that are due. Signal "start" (): its button was pressed. */

#pragma once

#include <adwaita.h>

#include "rules/rules.h"
#include "store/progress.h"

#define DAMIER_TYPE_PRACTICE_CARD (damier_practice_card_get_type ())
G_DECLARE_FINAL_TYPE (DamierPracticeCard, damier_practice_card, DAMIER, PRACTICE_CARD, GtkBox)

/* Shows that game's queue as it is today. The card hides itself while nothing is due. */
void damier_practice_card_update (DamierPracticeCard *self,
                                  DamierProgress *progress,
                                  const DamierRules *rules);
