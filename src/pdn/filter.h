/* A query made ready to judge the entries of a list: all of it but its position. */

#pragma once

#include "pdn/collection.h"

typedef struct _DamierFilter DamierFilter;

/* The query and the entries must outlast it. */
DamierFilter *damier_filter_new (const DamierCollectionQuery *query);
void damier_filter_free (DamierFilter *self);

/* Show it every entry first: "Ann" stands for "Anna" only in a list that has no Ann. */
void damier_filter_meet (DamierFilter *self, const DamierCollectionEntry *entry);
gboolean damier_filter_accepts (DamierFilter *self, const DamierCollectionEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierFilter, damier_filter_free)
