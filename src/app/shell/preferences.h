/* The Preferences window. */

#pragma once

#include <adwaita.h>

#define DAMIER_TYPE_PREFERENCES (damier_preferences_get_type ())
G_DECLARE_FINAL_TYPE (DamierPreferences,
                      damier_preferences,
                      DAMIER,
                      PREFERENCES,
                      AdwPreferencesWindow)

void damier_preferences_present (GtkWindow *parent);
