/* A game that saves itself at every change, and knows the outside file it came from, if any.
 * A DamierLibrary makes them. Until it is worth a place among the games, it is kept as a draft.
 *
 * Property "problem": what went wrong with its file, translated, or NULL.
 * Signal "saved": the disk has caught up with the game. */

#pragma once

#include <gio/gio.h>

#include "model/game.h"

#define DAMIER_TYPE_DOCUMENT (damier_document_get_type ())
G_DECLARE_FINAL_TYPE (DamierDocument, damier_document, DAMIER, DOCUMENT, GObject)

/* The same game for the document's whole life. */
DamierGame *damier_document_get_game (DamierDocument *self);

/* The outside file that Save writes to, or NULL. */
GFile *damier_document_get_origin (DamierDocument *self);

const char *damier_document_get_problem (DamierDocument *self);
