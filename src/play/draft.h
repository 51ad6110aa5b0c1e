/* A position being set up, which need not be a possible one yet. It knows nothing of GTK. */

#pragma once

#include "rules/rules.h"

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
} DamierDraft;

/* Puts one checker on a square: on top of the stack in a game that has stacks, and otherwise in
 * place of what stands there, or off the board if that is its like. Returns a translated remark
 * when the rules made something else of it, or NULL. */
const char *damier_draft_place (DamierDraft *self, DamierSquare square, DamierPiece checker);

/* Takes the top checker off a square. */
void damier_draft_remove (DamierDraft *self, DamierSquare square);

/* Why no game can start from it, translated, or NULL when one can. */
char *damier_draft_find_fault (const DamierDraft *self);
