/* A popover to write the comment and the mark of the move at a game's cursor. */

#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

#define DAMIER_TYPE_NOTE_EDITOR (damier_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (DamierNoteEditor, damier_note_editor, DAMIER, NOTE_EDITOR, GtkPopover)

/* It stays on that move even if the computer plays meanwhile. */
GtkWidget *damier_note_editor_new (DamierGame *game);
