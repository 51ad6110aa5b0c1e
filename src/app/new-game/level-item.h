/* One level in New Game's list: its face, its name, and a star once it has been beaten. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_LEVEL_ITEM (damier_level_item_get_type ())
G_DECLARE_FINAL_TYPE (DamierLevelItem, damier_level_item, DAMIER, LEVEL_ITEM, GtkBox)

void
damier_level_item_show (DamierLevelItem *self, guint level, const char *title, gboolean is_beaten);
