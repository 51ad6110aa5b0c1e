/* The Preferences window. */

#pragma once

#include "app/widgets/page-dialog.h"
#include "play/context.h"

#define DAMIER_TYPE_PREFERENCES (damier_preferences_get_type ())
G_DECLARE_FINAL_TYPE (DamierPreferences, damier_preferences, DAMIER, PREFERENCES, DamierPageDialog)

void damier_preferences_present (GtkWindow *parent, DamierContext *context);
