/* Settles a game's result, which a text may give in several places. */

#pragma once

#include "pdn/header.h"

/* All zeros where the text has none. */
typedef struct
{
  DamierToken terminator;
  DamierSpan after_moves; /* from the last move of the main line to the end of the game */
  DamierSpan title;
} DamierEnding;

/* The board comes first, then the Result tag, the score after the moves, the words after them, and
 * the title. A notice tells of any that is overruled, and of words that are taken for a result. */
void
damier_ending_record (const DamierEnding *self, DamierSource *source, const DamierHeader *header);
