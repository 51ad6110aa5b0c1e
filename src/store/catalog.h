/* The saved games as a list of DamierListedGames: unfinished ones first, then the latest first.
 * It is read in the background, and a file is read again only if it changed.
 *
 * Signal "refreshed": the list has caught up with the folder. */

#pragma once

#include <gio/gio.h>

#define DAMIER_TYPE_CATALOG (damier_catalog_get_type ())
G_DECLARE_FINAL_TYPE (DamierCatalog, damier_catalog, DAMIER, CATALOG, GObject)

/* It is empty until it is refreshed. */
DamierCatalog *damier_catalog_new (GFile *folder);
void damier_catalog_refresh (DamierCatalog *self);

GListModel *damier_catalog_get_games (DamierCatalog *self);

/* Whether it has been refreshed at least once. */
gboolean damier_catalog_is_ready (DamierCatalog *self);

/* Why the folder could not be read, or NULL. */
const char *damier_catalog_get_problem (DamierCatalog *self);
