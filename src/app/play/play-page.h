/* The Play place: one game on the board, and its side panel. Its actions are play.*. */

#pragma once

#include <adwaita.h>

#include "store/document.h"

#define DAMIER_TYPE_PLAY_PAGE (damier_play_page_get_type ())
G_DECLARE_FINAL_TYPE (DamierPlayPage, damier_play_page, DAMIER, PLAY_PAGE, AdwBin)

/* It must have one before it is shown. */
void damier_play_page_set_document (DamierPlayPage *self, DamierDocument *document);

DamierSide damier_play_page_get_bottom_side (DamierPlayPage *self);
