/* Puts the previous or the next game of the open file on the board. `window` is the main one. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"
#include "store/pager.h"

void damier_turn_to_game (GtkWindow *window,
                          DamierContext *context,
                          DamierPager *pager,
                          gboolean is_forward);
