/* The games of a collection that match a search, as a GListModel of DamierListedGames. It searches
 * in the background, and again as the collection grows.
 *
 * Signal "searched": the list has caught up with the search. */

#pragma once

#include "pdn/collection.h"

#define DAMIER_TYPE_MATCHES (damier_matches_get_type ())
G_DECLARE_FINAL_TYPE (DamierMatches, damier_matches, DAMIER, MATCHES, GObject)

/* It is empty until the first search. */
DamierMatches *damier_matches_new (DamierCollection *collection);
DamierCollection *damier_matches_get_collection (DamierMatches *self);

/* The guint indexes of the games listed now. A search makes another array, so a reference to this
 * one may go to a thread. */
GArray *damier_matches_get_indexes (DamierMatches *self);

/* The query is copied. */
void damier_matches_search (DamierMatches *self, const DamierCollectionQuery *query);
gboolean damier_matches_is_searching (DamierMatches *self);
