/* A query that owns what it points to. It never changes, so threads can share it. */

#pragma once

#include "pdn/collection.h"

typedef struct
{
  DamierCollectionQuery query;
  char *words;
  DamierPosition position;
} DamierSearch;

DamierSearch *damier_search_new (const DamierCollectionQuery *query);
DamierSearch *damier_search_ref (DamierSearch *self);
void damier_search_unref (DamierSearch *self);
