/* The player and the colour that a search is narrowed to. It shows only while the search asks for
 * a player: see store/search.h.
 *
 * Signal "dismissed": Escape is about to hide it, so the focus needs another place. */

#pragma once

#include <gtk/gtk.h>

#include "store/progress.h"

#define DAMIER_TYPE_PLAYER_BAR (damier_player_bar_get_type ())
G_DECLARE_FINAL_TYPE (DamierPlayerBar, damier_player_bar, DAMIER, PLAYER_BAR, GtkBox)

/* Call it once. `group` is a static string. */
void damier_player_bar_bind (DamierPlayerBar *self, DamierProgress *session, const char *group);

/* Shows it with the focus, or hides it and forgets the player. */
void damier_player_bar_set_wanted (DamierPlayerBar *self, gboolean is_wanted);
