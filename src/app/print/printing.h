/* Prints through GTK's dialog. `widget` is any widget of the window that the dialog is for. */

#pragma once

#include <gtk/gtk.h>

#include "play/worksheet.h"

void damier_print_game (GtkWidget *widget, DamierGame *game);
void damier_print_rules (GtkWidget *widget, const DamierRules *rules);

/* `games` holds DamierListedGames. Both find their answers in the background first. */
void damier_print_positions (GtkWidget *widget,
                             const char *title,
                             GPtrArray *games,
                             DamierTables *tables);
void damier_print_puzzles (GtkWidget *widget, GArray *puzzles);
