/* The tags above a game's moves, and the game that they set up. */

#pragma once

#include "pdn/source.h"

typedef struct
{
  const char *start;   /* after any title */
  const char *end;     /* the moves start there */
  gboolean is_plain;   /* nothing stands between its tags */
  gboolean is_stated;  /* a tag says which game it is */
  gboolean has_tags;   /* and not only a bare position */
  DamierResult result; /* of the Result tag */
  DamierLetters letters;
} DamierHeader;

/* Reads the tags from the source's token on, past any comment or prose between them, and gives the
 * record its game, still quiet, unless it refuses it. */
DamierHeader damier_header_read (DamierSource *source);
