/* The words that say how a game stands. All are translated. */

#pragma once

#include "store/document.h"

/* At the cursor: the result, or whose turn it is. */
const char *damier_status_describe (DamierGame *game, gboolean is_computer_thinking);

/* "White to move and win". */
const char *damier_status_describe_problem (DamierSide mover, DamierResult result);

/* At the cursor, or NULL. A ballot's number is given only in a game that was balloted. */
char *damier_status_describe_opening (DamierGame *game);

/* A word for the person whose game against the computer has just been won or lost, or else NULL. */
const char *damier_status_comment_on_result (DamierGame *game);

/* The name of the game, and of the file that it came from. */
char *damier_status_make_caption (DamierDocument *document);

/* C10: the starting squares on which a man would lose a stalled game, once half of the moves that
 * stall it are gone; and a sentence about them, which is NULL while there are none. */
DamierSquares damier_status_find_losing_squares (DamierGame *game);
char *damier_status_describe_stall (DamierGame *game);
