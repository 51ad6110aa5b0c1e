/* New Game: which game, against whom, and with what clocks. It remembers every choice. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_NEW_GAME_DIALOG (damier_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierNewGameDialog,
                      damier_new_game_dialog,
                      DAMIER,
                      NEW_GAME_DIALOG,
                      AdwWindow)

/* `rules` may be a choice within a game. With a `start`, the game begins there and cannot be
 * another. */
void damier_new_game_dialog_present (GtkWindow *parent,
                                     DamierContext *context,
                                     const DamierRules *rules,
                                     const DamierPosition *start);
