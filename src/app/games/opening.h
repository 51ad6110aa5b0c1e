/* Shows what was read, or says why not, leaving the game on screen as it was. */

#pragma once

#include "app/window.h"
#include "store/listed-game.h"

void damier_open_file (DamierWindow *window, GFile *file, GCancellable *cancellable);

/* Games in PDN, or a position. */
void damier_open_text (DamierWindow *window, const char *text, GCancellable *cancellable);

/* With a `position`, at the move where the game reaches it. */
void
damier_open_listed (DamierWindow *window, DamierListedGame *game, const DamierPosition *position);
