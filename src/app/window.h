/* The window: a header with the four places, and the page of each, built when first visited.
 *
 * Actions: win.show-place (play, learn, puzzles or games), win.new-game, win.short-game and
 * win.learn (a game's id, or "" for the last one chosen), win.start-lesson (its id), win.show-rule
 * ("S3", or ""), win.set-up, win.retry-mistakes, win.show-shortcuts, and those of
 * app/files/files.h. */

#pragma once

#include <adwaita.h>

#include "play/learners.h"

#define DAMIER_TYPE_WINDOW (damier_window_get_type ())
G_DECLARE_FINAL_TYPE (DamierWindow, damier_window, DAMIER, WINDOW, AdwApplicationWindow)

DamierWindow *damier_window_new (GtkApplication *application, DamierLearners *learners);

void damier_window_open (DamierWindow *self, GFile *file);
