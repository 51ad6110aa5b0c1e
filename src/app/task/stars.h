/* A row of three stars, of which some have been earned. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_STARS (damier_stars_get_type ())
G_DECLARE_FINAL_TYPE (DamierStars, damier_stars, DAMIER, STARS, GtkBox)

void damier_stars_set_earned (DamierStars *self, guint earned);

/* "2 stars out of 3". */
char *damier_stars_describe (guint earned);
