/* The Games place: the saved games, or the open file of many games. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_GAMES_PAGE (damier_games_page_get_type ())
G_DECLARE_FINAL_TYPE (DamierGamesPage, damier_games_page, DAMIER, GAMES_PAGE, AdwBin)

GtkWidget *damier_games_page_new (DamierContext *context);
