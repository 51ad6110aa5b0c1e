/* A list of DamierListedGames, of any length.
 *
 * Property "selecting": a click checks a game rather than activating it.
 * Signals: "activated" (DamierListedGame *), and "checks-changed" (). */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_GAME_LIST (damier_game_list_get_type ())
G_DECLARE_FINAL_TYPE (DamierGameList, damier_game_list, DAMIER, GAME_LIST, AdwBin)

void damier_game_list_set_context (DamierGameList *self, DamierContext *context);

void damier_game_list_set_games (DamierGameList *self, GListModel *games);
void damier_game_list_scroll_to_top (DamierGameList *self);

/* Checks all that it lists. A change of "selecting" unchecks every game. */
void damier_game_list_check_all (DamierGameList *self);

/* The games that it lists, or only the checked ones. */
GPtrArray *damier_game_list_collect (DamierGameList *self, gboolean only_checked);

/* The checked games of a collection, in its order, even those that a search now hides. */
GPtrArray *damier_game_list_collect_all_checked (DamierGameList *self);

/* Translated: "724 games", "12 of 724 games". */
char *damier_game_list_describe_count (DamierGameList *self, guint total);
