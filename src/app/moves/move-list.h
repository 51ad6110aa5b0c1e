/* A game's moves, variations and comments. A click moves the cursor. It is
 * one Tab stop, whose arrow keys are the page's play.previous, play.next and play.switch-line. */

#pragma once

#include <adwaita.h>

#include "play/match.h"

#define DAMIER_TYPE_MOVE_LIST (damier_move_list_get_type ())
G_DECLARE_FINAL_TYPE (DamierMoveList, damier_move_list, DAMIER, MOVE_LIST, AdwBin)

void damier_move_list_set_match (DamierMoveList *self, DamierMatch *match);
