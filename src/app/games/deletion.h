/* Deleting saved games, and taking that back. `widget` is any in the window. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"
#include "store/listed-game.h"

/* `games` holds DamierListedGames. A toast offers to undo it. */
void damier_delete_games (GtkWidget *widget, DamierContext *context, GPtrArray *games);

/* Brings back the games deleted last, whether or not their toast is still there. */
void damier_deletion_undo (GtkWidget *widget, DamierContext *context);
void damier_deletion_hide_toast (GtkWidget *widget, DamierContext *context);

/* Deletes a game of the open file from that file, and offers to undo it. */
void damier_delete_from_file (GtkWidget *widget, DamierContext *context, DamierListedGame *game);
