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

/* The game that these tags name; either may be NULL. With `is_stated` FALSE it is only the default.
 * NULL, with the game refused, for another kind of draughts. */
const DamierRules *damier_kind_from_tags (DamierSource *source,
                                          const DamierToken *game_type,
                                          const DamierToken *variant,
                                          gboolean *is_stated);

void damier_clues_add_token (DamierClues *self, const DamierToken *token);
void damier_clues_add_fen (DamierClues *self, DamierSpan fen);

/* For a game that names no kind, and goes wrong at once or has nothing to go by: refuses it if the
 * clues show another kind of draughts, or else if the game before it was of one. */
void damier_clues_check (const DamierClues *self, DamierSource *source, const char *at);
