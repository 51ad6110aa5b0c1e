/* A change to the shape of a game's tree, made at its cursor, that can be undone. */

#pragma once

#include "model/game.h"

typedef struct _DamierEdit DamierEdit;

/* Makes the cursor's line the main line. */
DamierEdit *damier_edit_promote (DamierGame *game);

/* Deletes the cursor's move and all that follows it, or the whole variation that it is in. */
DamierEdit *damier_edit_delete_moves (DamierGame *game);
DamierEdit *damier_edit_delete_variation (DamierGame *game);

/* Replaces the move of `wrong` by a legal one, and keeps what is still legal after it. The cursor
 * goes to the new move. `report` receives sentences on what became of the rest.
 */
DamierEdit *
damier_edit_correct (DamierGame *game, DamierNode *wrong, const DamierMove *move, char **report);

/* Translated: "Moves deleted". */
const char *damier_edit_get_title (const DamierEdit *self);

/* Does nothing if the place of the edit has itself been deleted since. A corrected move under
 * which something was written since stays, as a variation. */
void damier_edit_undo (DamierEdit *self, DamierGame *game);

void damier_edit_free (DamierEdit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierEdit, damier_edit_free)
