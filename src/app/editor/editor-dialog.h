/* The dialog in which a person sets up a position of any game.
 *
 * It emits chosen (const DamierRules *, const DamierPosition *, gboolean analyse) with a position
 * that the game can have, and then closes. */

#pragma once

#include "rules/rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define DAMIER_TYPE_EDITOR_DIALOG (damier_editor_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierEditorDialog, damier_editor_dialog, DAMIER, EDITOR_DIALOG, AdwWindow)

/* It opens on `position`; present it with gtk_window_present (). */
DamierEditorDialog *damier_editor_dialog_new (GtkWindow *parent,
                                              GSettings *settings,
                                              const DamierRules *rules,
                                              const DamierPosition *position,
                                              DamierSide bottom_side);

G_END_DECLS
