/* A game's tree as the lines of a score sheet: each variation follows the move that it replaces. */

#pragma once

#include "model/game.h"

typedef struct
{
  guint depth; /* 0 on the main line */
  gboolean starts_variation;
  DamierNode *moves[2]; /* the first player's and the second's; either may be NULL */
  const char *text;     /* or else a comment, or the result */
} DamierSheetLine;

/* DamierSheetLines, valid until the tree changes. */
GArray *damier_score_sheet_new (DamierGame *game);
