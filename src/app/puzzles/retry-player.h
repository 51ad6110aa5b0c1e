/* Poses the mistakes of a reviewed game, one after the other. Signal "leave" (). */

#pragma once

#include "model/game.h"
#include "play/context.h"

#include <adwaita.h>

#define DAMIER_TYPE_RETRY_PLAYER (damier_retry_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierRetryPlayer, damier_retry_player, DAMIER, RETRY_PLAYER, AdwBin)

void damier_retry_player_set_context (DamierRetryPlayer *self, DamierContext *context);

/* FALSE, with nothing changed, when the game has none. */
gboolean damier_retry_player_start (DamierRetryPlayer *self, DamierGame *game);

/* Goes on from where the last launch stopped. FALSE when it cannot. */
gboolean damier_retry_player_resume (DamierRetryPlayer *self);

void damier_retry_player_stop (DamierRetryPlayer *self);
