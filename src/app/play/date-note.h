/* The row under a date's entry: what the text was taken for, and a button for each other thing
 * that it could mean. It gives the game its Date tag as the text changes. */

#pragma once

#include <adwaita.h>

#include "model/game.h"

#define DAMIER_TYPE_DATE_NOTE (damier_date_note_get_type ())
G_DECLARE_FINAL_TYPE (DamierDateNote, damier_date_note, DAMIER, DATE_NOTE, AdwPreferencesRow)

GtkWidget *damier_date_note_new (GtkEditable *entry, DamierGame *game);
