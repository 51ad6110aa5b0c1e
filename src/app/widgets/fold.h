/* One part of a side panel, which its heading folds away. It is as visible as its content.
 *
 * Signal "toggled" (): it was opened or folded. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_FOLD (damier_fold_get_type ())
G_DECLARE_FINAL_TYPE (DamierFold, damier_fold, DAMIER, FOLD, GtkBox)

DamierFold *damier_fold_new (const char *title, GtkWidget *content);

gboolean damier_fold_is_open (DamierFold *self);
void damier_fold_set_open (DamierFold *self, gboolean is_open);

/* A part that stands alone needs none, unless it is folded. */
void damier_fold_set_has_heading (DamierFold *self, gboolean has_heading);
