/* The editor's row of tools: black man, black king, white man, white king, and taking off. */

#pragma once

#include "rules/position.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define DAMIER_N_TOOLS 5

#define DAMIER_TYPE_PALETTE (damier_palette_get_type ())
G_DECLARE_FINAL_TYPE (DamierPalette, damier_palette, DAMIER, PALETTE, GtkBox)

void damier_palette_follow_theme (DamierPalette *self, GSettings *settings);

/* FALSE when the tool takes checkers off. */
gboolean damier_palette_get_checker (DamierPalette *self, DamierPiece *checker);

/* Returns the tool's translated name. */
const char *damier_palette_choose (DamierPalette *self, int tool);

G_END_DECLS
