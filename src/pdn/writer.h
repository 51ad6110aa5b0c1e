/* Writes a game as strict PDN 3.0 in UTF-8: its whole tree, its notes, its tags and its cursor. */

#pragma once

#include "model/game.h"

/* Files that state a higher one come from a later Damier. */
#define DAMIER_PDN_FORMAT 1

/* What stands in Event, Black or White for a game that has none. */
#define DAMIER_PDN_UNKNOWN "?"

/* The text ends with a line break. Put an empty line between two games. */
char *damier_pdn_write (DamierGame *game);

/* The main line with no note, under tags in plain characters: what any program reads. */
char *damier_pdn_write_moves (DamierGame *game);

/* Whether a person may give a tag this name: PDN allows it, and the writer does not derive that
 * tag from the game. */
gboolean damier_pdn_tag_is_editable (const char *name);
