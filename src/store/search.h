/* A query that owns what it points to. It never changes, so threads can share it. The
 * session keeps each search in a group of its own. */

#pragma once

#include "pdn/collection.h"
#include "store/progress.h"

/* The keys of that group. */
#define DAMIER_SEARCH_WORDS "words"
#define DAMIER_SEARCH_RULES "rules"
#define DAMIER_SEARCH_RESULT "result"
#define DAMIER_SEARCH_BY_POSITION "position"
#define DAMIER_SEARCH_PLAYER "player" /* empty while it is asked for and not typed yet */
#define DAMIER_SEARCH_SIDE "side"

/* For a result or a side. */
#define DAMIER_SEARCH_ANY (-1)

typedef struct
{
  DamierCollectionQuery query;
  char *words;
  char *player;
  DamierPosition position;
} DamierSearch;

DamierSearch *damier_search_new (const DamierCollectionQuery *query);
DamierSearch *damier_search_ref (DamierSearch *self);
void damier_search_unref (DamierSearch *self);

/* The search that the group holds. It asks for no position without a game `on_board`. */
DamierSearch *damier_search_read (DamierProgress *session, const char *group, DamierGame *on_board);

/* Only its player and colour, in the games that reach the position on the board. */
DamierSearch *
damier_search_read_player (DamierProgress *session, const char *group, DamierGame *on_board);

/* Makes the group hold that last search. */
void damier_search_turn_to_position (DamierProgress *session, const char *group);

/* Starts or stops asking for a player. */
void damier_search_set_by_player (DamierProgress *session, const char *group, gboolean is_wanted);
gboolean damier_search_is_by_player (DamierProgress *session, const char *group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierSearch, damier_search_unref)
