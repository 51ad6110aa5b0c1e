/* What can be done to games in a list. `widget` is any widget of the window, and `games` holds
 * DamierListedGames. Only exporting and practising apply to games of a collection. */

#pragma once

#include <gtk/gtk.h>

#include "store/library.h"
#include "store/listed-game.h"
#include "store/matches.h"

void damier_manage_rename (GtkWidget *widget, DamierLibrary *library, DamierListedGame *game);
void damier_manage_duplicate (GtkWidget *widget, DamierLibrary *library, DamierListedGame *game);
void damier_manage_export (GtkWidget *widget, DamierLibrary *library, GPtrArray *games);

/* A game of the open file, in one of the ways of play/book-practice.h. */
void damier_manage_practise (GtkWidget *widget,
                             DamierLibrary *library,
                             DamierListedGame *game,
                             const char *way);

/* All that the open file lists, however many. */
void
damier_manage_export_matches (GtkWidget *widget, DamierLibrary *library, DamierMatches *matches);
