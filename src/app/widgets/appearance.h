/* The preferences, as widgets follow and change them. */

#pragma once

#include "board/board.h"
#include "board/picture.h"

/* Keep a board, or any widget with a "theme", in step with the preferences. */
void damier_settings_bind_board (GSettings *settings, DamierBoard *board);
void damier_settings_bind_theme (GSettings *settings, gpointer widget);

/* Gives a widget the action "settings.KEY" for each of these keys, which end with NULL. */
void damier_settings_add_actions (GSettings *settings, GtkWidget *widget, const char *const *keys);
