/* Shows the practice of a game from a file: see play/book-practice.h.
 *
 * Signal "leave" (const char *place): the place that it was started from. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_BOOK_PLAYER (damier_book_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierBookPlayer, damier_book_player, DAMIER, BOOK_PLAYER, AdwBin)

void damier_book_player_set_context (DamierBookPlayer *self, DamierContext *context);

/* Both are FALSE when there is nothing to show. */
gboolean
damier_book_player_start (DamierBookPlayer *self, DamierGame *game, const char *way, int index);
gboolean damier_book_player_resume (DamierBookPlayer *self);

void damier_book_player_stop (DamierBookPlayer *self);
