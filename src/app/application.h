/* The running program: one window, and the things that its pages share. */

#pragma once

#include <adwaita.h>

#include "app/window.h"
#include "engine/tables.h"
#include "store/library.h"
#include "store/progress.h"

#define DAMIER_TYPE_APPLICATION (damier_application_get_type ())
G_DECLARE_FINAL_TYPE (DamierApplication, damier_application, DAMIER, APPLICATION, AdwApplication)

#define DAMIER_APPLICATION_DEFAULT (DAMIER_APPLICATION (g_application_get_default ()))

DamierApplication *damier_application_new (GSettings *settings);

/* NULL before it opens and after it closes. */
DamierWindow *damier_application_get_window (DamierApplication *self);

GSettings *damier_application_get_settings (DamierApplication *self);
DamierLibrary *damier_application_get_library (DamierApplication *self);
DamierProgress *damier_application_get_progress (DamierApplication *self);
DamierTables *damier_application_get_tables (DamierApplication *self);

/* The running program's library. */
static inline DamierLibrary *
damier_library (void)
{
  return damier_application_get_library (DAMIER_APPLICATION_DEFAULT);
}

/* Whether it quit by app.restart. */
gboolean damier_application_wants_restart (DamierApplication *self);
