/* Reads the folder of saved games. It blocks. */

#pragma once

#include <gio/gio.h>

/* Its DamierListedGames: unfinished ones first, then the latest first. Those of `known` whose files
 * have not changed are not read again. A folder that is not there has no games. */
GPtrArray *
damier_scan_games (GFile *folder, GPtrArray *known, GCancellable *cancellable, GError **error);
