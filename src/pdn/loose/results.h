/* Results as people say them: "Drawn", "White resigns", "victoire des Noirs", "Ann v Bob 1-0". */

#pragma once

#include "model/game.h"
#include "pdn/span.h"

typedef struct
{
  DamierResult result; /* DAMIER_RESULT_NONE when the text gives none */
  DamierSpan text;     /* the words that say it */
} DamierVerdict;

/* In each of these, `game` gives the players' names, and the side that a bare "Resigns" means. It
 * may be NULL for the first. */

/* In the words that follow a game's last move. */
DamierVerdict damier_verdict_after_moves (DamierSpan text, DamierGame *game);

/* In the text above a game, where a score counts too. */
DamierVerdict damier_verdict_in_title (DamierSpan text, DamierGame *game);

/* In a Result tag, where the winner's colour or name is enough. */
DamierResult damier_verdict_in_tag (DamierSpan value, DamierGame *game);
