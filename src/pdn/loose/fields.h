/* Tags written as on a score sheet, a line for each: "Black: Ann", "Lieu : Paris". */

#pragma once

#include "model/game.h"
#include "pdn/span.h"

/* Gives the game those in its `title` that it has no tag for. */
void damier_fields_read (DamierSpan title, DamierGame *game);
