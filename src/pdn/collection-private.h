/* What a collection keeps of each game, shared by the files that build and search the index. */

#pragma once

#include "pdn/collection.h"
#include "pdn/reader.h"

/* One block, with the entry's texts at its end. */
typedef struct
{
  DamierCollectionEntry entry;
  DamierPdnBookmark bookmark;
  guint64 hashes[]; /* of the main line's positions: one more than its plies, if it has rules */
} DamierIndexedGame;

/* NULL past the last game indexed so far. */
const DamierIndexedGame *damier_collection_get_indexed (DamierCollection *self, guint index);
