/* The rows of New Game that have its first three moves drawn by lot, or chosen from the list. */

#pragma once

#include <adwaita.h>

#include "model/game.h"

#define DAMIER_TYPE_BALLOT_GROUP (damier_ballot_group_get_type ())
G_DECLARE_FINAL_TYPE (DamierBallotGroup,
                      damier_ballot_group,
                      DAMIER,
                      BALLOT_GROUP,
                      AdwPreferencesGroup)

/* It is hidden for NULL, and for rules that have no ballots. */
void damier_ballot_group_set_rules (DamierBallotGroup *self, const DamierRules *rules);

/* Plays the ballot in a new game of those rules, if one is asked for. */
void damier_ballot_group_play (DamierBallotGroup *self, DamierGame *game);
