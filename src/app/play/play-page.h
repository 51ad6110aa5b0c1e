/* The Play place: the context's match, on a board with its side panel. Its actions are play.*. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_PLAY_PAGE (damier_play_page_get_type ())
G_DECLARE_FINAL_TYPE (DamierPlayPage, damier_play_page, DAMIER, PLAY_PAGE, AdwBin)

/* The context must have a game. */
GtkWidget *damier_play_page_new (DamierContext *context);
