/* A change to the shape of a game's tree, made at its cursor, that can be undone. */

#pragma once

#include "model/game.h"

typedef struct _DamierEdit DamierEdit;

/* Makes the cursor's line the main line. */
DamierEdit *damier_edit_promote (DamierGame *game);

/* Deletes the cursor's move and all that follows it, or the whole variation that it is in. */
DamierEdit *damier_edit_delete_moves (DamierGame *game);
DamierEdit *damier_edit_delete_variation (DamierGame *game);

/* Translated: "Moves deleted". */
const char *damier_edit_get_title (const DamierEdit *self);

/* Does nothing if the place of the edit has itself been deleted since. */
void damier_edit_undo (DamierEdit *self, DamierGame *game);

void damier_edit_free (DamierEdit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierEdit, damier_edit_free)
