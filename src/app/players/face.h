/* The drawn face of each of the computer's levels. */

#pragma once

#include <gtk/gtk.h>

#include "engine/levels.h"

static inline void
damier_show_face (GtkImage *image, guint level)
{
  g_autofree char *name = g_strdup_printf ("damier-level-%u", CLAMP (level, 1, DAMIER_N_LEVELS));

  if (g_strcmp0 (name, gtk_image_get_icon_name (image)) != 0)
    gtk_image_set_from_icon_name (image, name);
}
