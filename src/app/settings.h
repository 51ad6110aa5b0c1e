/* The preferences, as pages use them. */

#pragma once

#include "board/board.h"
#include "board/picture.h"

GSettings *damier_settings (void);

/* Keep a board, or a thumbnail, in step with the preferences. */
void damier_settings_bind_board (DamierBoard *board);
void damier_settings_bind_picture (DamierBoardPicture *picture);

/* The game that was chosen last, anywhere in the window. */
const DamierRules *damier_settings_get_rules (void);
void damier_settings_set_rules (const DamierRules *rules);

/* Gives a widget the action "settings.KEY" for each of these keys, which end with NULL. */
void damier_settings_add_actions (GtkWidget *widget, const char *const *keys);
