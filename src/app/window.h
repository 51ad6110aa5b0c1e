/* The window: a header with the four places, and the page of each, built when first visited.
 *
 * Property "document": the DamierDocument on the Play page, or NULL before the first game.
 * Actions: win.show-place (play, learn, puzzles or games), win.new-game and win.learn (a game's id,
 * or "" for the last one chosen), win.start-lesson (its id), win.show-rule ("S3", or ""),
 * win.set-up, win.retry-mistakes, win.show-shortcuts, and those of app/games/files.h. */

#pragma once

#include <adwaita.h>

#include "store/document.h"

#define DAMIER_TYPE_WINDOW (damier_window_get_type ())
G_DECLARE_FINAL_TYPE (DamierWindow, damier_window, DAMIER, WINDOW, AdwApplicationWindow)

DamierWindow *damier_window_new (GtkApplication *application);

/* The window that holds a widget, or owns the dialog that does. NULL if there is none. */
DamierWindow *damier_window_of (GtkWidget *widget);

/* Takes the toast, whose timeout must already be set: see app/shell/toasts.h. */
void damier_window_add_toast (DamierWindow *self, AdwToast *toast);

DamierDocument *damier_window_get_document (DamierWindow *self);

/* Both go to the Play page. */
void damier_window_show_document (DamierWindow *self, DamierDocument *document);
void damier_window_start_game (DamierWindow *self, DamierGame *game);
