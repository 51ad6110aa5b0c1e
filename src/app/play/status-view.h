/* The top of the Play page's panel: the game's name, its status, a remark, and a button for each
 * thing that is worth offering now. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

#define DAMIER_TYPE_STATUS_VIEW (damier_status_view_get_type ())
G_DECLARE_FINAL_TYPE (DamierStatusView, damier_status_view, DAMIER, STATUS_VIEW, GtkBox)

void damier_status_view_show (DamierStatusView *self, DamierDocument *document, DamierMatch *match);

/* "Game 3 of 40", beside buttons for play.previous-game and play.next-game. NULL hides them. */
void damier_status_view_show_number (DamierStatusView *self, const char *number);
