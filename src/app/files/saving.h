/* Save and Save As: writing a document to a file of the person's choice. `window` is the main one,
 * and may close before the work is done. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

/* To the file that it came from; asks for one if there is none. */
void damier_save (GtkWindow *window, DamierContext *context, DamierDocument *document);
void damier_save_as (GtkWindow *window, DamierContext *context, DamierDocument *document);

/* At the end of a file of games, which Save then writes to. */
void damier_add_to_file (GtkWindow *window, DamierContext *context, DamierDocument *document);

/* For "close-request": keeps the window open, and asks, if closing would lose a game. */
gboolean damier_save_before_closing (GtkWindow *window, DamierContext *context);
