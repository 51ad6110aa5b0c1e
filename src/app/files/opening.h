/* Shows what was read, or says why not, leaving the game on screen as it was. `window` is the main
 * one; it must cancel a read before it goes away. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"
#include "store/listed-game.h"

void damier_open_file (GtkWindow *window,
                       DamierContext *context,
                       GFile *file,
                       GCancellable *cancellable);

/* Games in PDN, or a position. */
void damier_open_text (GtkWindow *window,
                       DamierContext *context,
                       const char *text,
                       GCancellable *cancellable);

/* With a `position`, at the move where the game reaches it. */
void damier_open_listed (GtkWindow *window,
                         DamierContext *context,
                         DamierListedGame *game,
                         const DamierPosition *position);

/* The same for a game of the open file; but if it was left with edits that the file lacks, it comes
 * back with them. */
void damier_open_as_left (GtkWindow *window,
                          DamierContext *context,
                          DamierListedGame *game,
                          const DamierPosition *position);
