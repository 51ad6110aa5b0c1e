/* Looks for positions that would make a good task, by adding pieces at random to a pattern. */

#pragma once

#include "learn/task.h"

typedef struct
{
  const DamierTask *pattern; /* the pieces that stay, and a goal whose limit is the par wanted */
  GStrv pieces;              /* to add, each from the top down: "w", "B" for a king, "wbb" */
  DamierSquares region;      /* where they may stand */
  guint tries;
  guint32 seed;
  gboolean calm; /* only where nothing can be taken yet */
} Search;

/* Prints those with a choice of first moves of which just one works, each with its solution. */
void find_tasks (const Search *search);
