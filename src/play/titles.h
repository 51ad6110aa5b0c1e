/* The words that stand for a game in a list, a toast or a file's name. All are translated. */

#pragma once

#include "store/listed-game.h"

/* Its event, or else its players, or else the name of its rules. */
char *damier_title_of_game (DamierGame *game);
char *damier_title_of_listed (DamierListedGame *game);

/* What the title leaves out of the players, the date, the rules and the opening. */
char *damier_details_of_listed (DamierListedGame *game);

/* The result or whose turn it is, and the number of moves; or a problem's goal. NULL if it cannot
 * be read. */
char *damier_state_of_listed (DamierListedGame *game);

const char *damier_result_title (DamierResult result);
