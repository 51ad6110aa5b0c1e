/* The About window. */

#pragma once

#include <gtk/gtk.h>

void damier_about_present (GtkWindow *parent);
