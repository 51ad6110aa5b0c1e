/* The Puzzles place: chooses what to solve, and keeps the solver's record. */

#pragma once

#include <adwaita.h>

#include "model/game.h"
#include "play/context.h"

#define DAMIER_TYPE_PUZZLES_PAGE (damier_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (DamierPuzzlesPage, damier_puzzles_page, DAMIER, PUZZLES_PAGE, AdwBin)

GtkWidget *damier_puzzles_page_new (DamierContext *context);

/* Poses the mistakes that a review found in the game, one after the other. Leaving them goes back
 * to the Play page. FALSE when there is none to pose. */
gboolean damier_puzzles_page_retry_mistakes (DamierPuzzlesPage *self, DamierGame *game);

/* See damier_book_practice_start(). */
gboolean damier_puzzles_page_practise (DamierPuzzlesPage *self,
                                       DamierGame *game,
                                       const char *way,
                                       int index);
