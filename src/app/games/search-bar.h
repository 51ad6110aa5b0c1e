/* Words, filters and "this position", which together make a query. They are kept in a group of the
 * session, so they outlast the launch, and follow what others write there.
 *
 * Signal "changed": the query is another. */

#pragma once

#include <gtk/gtk.h>

#include "pdn/collection.h"
#include "play/context.h"

#define DAMIER_TYPE_SEARCH_BAR (damier_search_bar_get_type ())
G_DECLARE_FINAL_TYPE (DamierSearchBar, damier_search_bar, DAMIER, SEARCH_BAR, GtkBox)

/* Call it once. `group` is a static string. */
void
damier_search_bar_set_context (DamierSearchBar *self, DamierContext *context, const char *group);

const DamierCollectionQuery *damier_search_bar_get_query (DamierSearchBar *self);
/* Shows how many games are listed, and tells someone who is searching by ear. */
void damier_search_bar_report (DamierSearchBar *self, GtkLabel *label, const char *count);

gboolean damier_search_bar_is_blank (DamierSearchBar *self);
void damier_search_bar_clear (DamierSearchBar *self);
