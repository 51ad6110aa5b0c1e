/* The saved games: their list, its search, and choosing several to export or delete. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

#define DAMIER_TYPE_LIBRARY_VIEW (damier_library_view_get_type ())
G_DECLARE_FINAL_TYPE (DamierLibraryView, damier_library_view, DAMIER, LIBRARY_VIEW, GtkBox)

GtkWidget *damier_library_view_new (DamierContext *context);
