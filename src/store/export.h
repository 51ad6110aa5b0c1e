/* Writes several games to one PDN file, in the background. */

#pragma once

#include <gio/gio.h>

#include "model/game.h"

/* `games` holds DamierListedGames. Those that cannot be read are left out. */
void damier_export_games_async (GPtrArray *games,
                                GFile *file,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* How many were left out, or -1. */
gssize damier_export_games_finish (GAsyncResult *result, GError **error);

/* Adds a game at the end of a file of games, which becomes UTF-8 and is otherwise unchanged. */
void damier_append_game_async (DamierGame *game,
                               GFile *file,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean damier_append_game_finish (GAsyncResult *result, GError **error);
