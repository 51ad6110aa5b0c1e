/* The row of buttons at the foot of the Play page's panel, with its comment editor and its menu. */

#pragma once

#include <gtk/gtk.h>

#include "play/match.h"

#define DAMIER_TYPE_TOOL_BAR (damier_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (DamierToolBar, damier_tool_bar, DAMIER, TOOL_BAR, GtkBox)

void damier_tool_bar_set_match (DamierToolBar *self, DamierMatch *match);
void damier_tool_bar_edit_comment (DamierToolBar *self);
