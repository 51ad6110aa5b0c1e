/* The running program: one window, and the context that it shows. */

#pragma once

#include <adwaita.h>

#define DAMIER_TYPE_APPLICATION (damier_application_get_type ())
G_DECLARE_FINAL_TYPE (DamierApplication, damier_application, DAMIER, APPLICATION, AdwApplication)

DamierApplication *damier_application_new (GSettings *settings);

/* Whether it quit by app.restart. */
gboolean damier_application_wants_restart (DamierApplication *self);
