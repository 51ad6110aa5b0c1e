/* The saved games that match a search, as a GListModel of DamierListedGames: unfinished ones first,
 * as last changed, then the others by their date. It reads and searches in the background, and
 * reads a file again only if it changed.
 *
 * Signal "refreshed": the list has caught up with the folder and the search. */

#pragma once

#include "pdn/collection.h"

#define DAMIER_TYPE_CATALOG (damier_catalog_get_type ())
G_DECLARE_FINAL_TYPE (DamierCatalog, damier_catalog, DAMIER, CATALOG, GObject)

/* It is empty until it is refreshed. */
DamierCatalog *damier_catalog_new (GFile *folder);
void damier_catalog_refresh (DamierCatalog *self);

/* The query is copied. With none it lists every file, even those that cannot be read. */
void damier_catalog_search (DamierCatalog *self, const DamierCollectionQuery *query);

/* Whether they match or not. */
guint damier_catalog_count_saved (DamierCatalog *self);

/* Whether it has been refreshed at least once. */
gboolean damier_catalog_is_ready (DamierCatalog *self);

/* Why the folder could not be read, or NULL. */
const char *damier_catalog_get_problem (DamierCatalog *self);
