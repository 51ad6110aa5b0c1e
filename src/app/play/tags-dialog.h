/* Game Details: edits a game's players, result and other PDN tags as they are typed. */

#pragma once

#include "app/widgets/page-dialog.h"
#include "model/game.h"

#define DAMIER_TYPE_TAGS_DIALOG (damier_tags_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierTagsDialog, damier_tags_dialog, DAMIER, TAGS_DIALOG, DamierPageDialog)

void damier_tags_dialog_present (GtkWindow *parent, DamierGame *game);
