/* Poses five minutes of the mistakes that are due, one after the other. Signal "leave" (): the
 * practice is over, or was left. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_PRACTICE_PLAYER (damier_practice_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierPracticePlayer, damier_practice_player, DAMIER, PRACTICE_PLAYER, AdwBin)

void damier_practice_player_set_context (DamierPracticePlayer *self, DamierContext *context);

/* FALSE when nothing is due in that game. */
gboolean damier_practice_player_start (DamierPracticePlayer *self, const DamierRules *rules);

/* Goes on from where the last launch stopped. FALSE when no practice was on screen. */
gboolean damier_practice_player_resume (DamierPracticePlayer *self);

/* For when something else takes its place on the page. */
void damier_practice_player_stop (DamierPracticePlayer *self);
