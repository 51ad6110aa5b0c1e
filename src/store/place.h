/* A place names one game of a text: where it stood, and a digest of what it said. So the game is
 * found again after others have moved it, and is not found once it has itself been changed. A place
 * is a short string, which may be stored. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  gsize start;
  gsize end;
} DamierExtent;

/* Of the game that a reader finds from `offset` in a decoded text. NULL if there is none. */
char *damier_place_of_game (GBytes *text, gsize offset);

/* The same, with no need to read it, for a text known to hold one game. */
char *damier_place_of_only_game (GBytes *text);
char *damier_place_new (gsize offset, const char *game, gsize length);

/* The game, from its first word to its last. */
gboolean damier_place_find (const char *place, GBytes *text, DamierExtent *extent);

/* Whether they name games of the same text, wherever those stand. Either may be NULL. */
gboolean damier_place_is_same_game (const char *place, const char *other);
