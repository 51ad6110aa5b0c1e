/* Writes listed games to one PDN file, in the background. */

#pragma once

#include <gio/gio.h>

/* `games` holds DamierListedGames. Those that cannot be read are left out. */
void damier_export_games_async (GPtrArray *games,
                                GFile *file,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* How many were left out, or -1. */
gssize damier_export_games_finish (GAsyncResult *result, GError **error);
