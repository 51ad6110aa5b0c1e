/* Where the game on the board stands in the list of the open file, and which games come before and
 * after it. It looks in the background, and follows the file and its search.
 *
 * Signal "changed": anything that the functions below return. */

#pragma once

#include "store/document.h"
#include "store/listed-game.h"
#include "store/open-collection.h"

#define DAMIER_TYPE_PAGER (damier_pager_get_type ())
G_DECLARE_FINAL_TYPE (DamierPager, damier_pager, DAMIER, PAGER, GObject)

DamierPager *damier_pager_new (DamierOpenCollection *open_collection);
void damier_pager_set_document (DamierPager *self, DamierDocument *document);

/* Translated: "Game 3 of 40". NULL unless the game is one of several in the open file. */
char *damier_pager_describe (DamierPager *self);

gboolean damier_pager_can_turn (DamierPager *self, gboolean is_forward);

/* Goes to the nearest listed game that can be read whole, which the caller then puts on the board.
 * NULL if there is none. `skipped` receives the number of listed games passed over. */
DamierListedGame *damier_pager_turn (DamierPager *self, gboolean is_forward, guint *skipped);

/* The position that the list is searched for, or NULL. */
const DamierPosition *damier_pager_get_position (DamierPager *self);
