/* Which game a text is about: one of Damier's, or another kind of draughts. */

#pragma once

#include "pdn/source.h"

/* What the squares of a text give away. */
typedef struct
{
  guint highest;
  gboolean has_algebraic;
  guint mirrored_steps; /* that are diagonal only on a board numbered the other way round */
} DamierClues;

typedef struct
{
  const DamierRules *rules; /* NULL, with the game refused, for another kind of draughts */
  gboolean is_stated;       /* or else it is only the default */
  DamierLetters letters;    /* as GameType has them */
} DamierKind;

/* The game that these tags name; either may be NULL. */
DamierKind damier_kind_from_tags (DamierSource *source,
                                  const DamierToken *game_type,
                                  const DamierToken *variant);

void damier_clues_add_token (DamierClues *self, const DamierToken *token);
void damier_clues_add_fen (DamierClues *self, DamierSpan fen);

/* For a game that names no kind, and goes wrong at once or has nothing to go by: refuses it if the
 * clues show another kind of draughts, or else if the game before it was of one. */
void damier_clues_check (const DamierClues *self, DamierSource *source, const char *at);
