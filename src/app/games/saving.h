/* Save and Save As: writing a document to a file of the person's choice. */

#pragma once

#include "app/window.h"

/* To the file that it came from; asks for one if there is none. */
void damier_save (DamierWindow *window, DamierDocument *document);
void damier_save_as (DamierWindow *window, DamierDocument *document);

/* For "close-request": keeps the window open, and asks, if closing would lose a game. */
gboolean damier_save_before_closing (DamierWindow *window);
