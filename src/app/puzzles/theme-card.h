/* The button that starts one theme: its name, and how many of its puzzles are solved. */

#pragma once

#include "learn/puzzles/trainer.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_THEME_CARD (damier_theme_card_get_type ())
G_DECLARE_FINAL_TYPE (DamierThemeCard, damier_theme_card, DAMIER, THEME_CARD, GtkButton)

DamierThemeCard *damier_theme_card_new (const DamierTheme *theme);
const DamierTheme *damier_theme_card_get_theme (DamierThemeCard *self);
void damier_theme_card_update (DamierThemeCard *self, DamierTally tally);

/* "3 of 40 solved". */
char *damier_tally_describe (DamierTally tally);
