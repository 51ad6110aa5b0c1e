/* Linked buttons, in one row or two, that choose one of the games. Property "variant": its id. */

#pragma once

#include "rules/rules.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_GAME_SWITCHER (damier_game_switcher_get_type ())
G_DECLARE_FINAL_TYPE (DamierGameSwitcher, damier_game_switcher, DAMIER, GAME_SWITCHER, GtkBox)

const DamierRules *damier_game_switcher_get_rules (DamierGameSwitcher *self);
