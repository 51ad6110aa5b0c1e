/* Positions to solve on paper, each with its question and its answer. All texts are translated. */

#pragma once

#include "engine/tables.h"
#include "learn/puzzles/puzzle.h"

#define DAMIER_MAX_WORKSHEET_ITEMS 300

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  DamierSide solver;
  char *title;
  char *question; /* says who is to move */
  char *answer;
} DamierWorksheetItem;

typedef struct
{
  char *title;
  GArray *items; /* DamierWorksheetItem */
} DamierWorksheet;

/* Up to `count` DamierPuzzles of that theme, or of any with NULL, rated near `rating`; the easiest
 * first. */
GArray *damier_worksheet_choose_puzzles (const DamierRules *rules,
                                         const DamierTheme *theme,
                                         guint rating,
                                         guint count,
                                         GRand *rand);

/* `puzzles` holds one at least. */
void damier_worksheet_make_of_puzzles_async (GArray *puzzles,
                                             GCancellable *cancellable,
                                             GAsyncReadyCallback callback,
                                             gpointer user_data);

/* `games` holds DamierListedGames. A problem is posed at its start, and any other game at its
 * cursor. The answer is what follows there in the game, or else the engine's line. */
void damier_worksheet_make_of_games_async (const char *title,
                                           GPtrArray *games,
                                           DamierTables *tables,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer user_data);

/* Finishes either. It fails past the limit, and when no game can be read. */
DamierWorksheet *damier_worksheet_make_finish (GAsyncResult *result, GError **error);

void damier_worksheet_free (DamierWorksheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierWorksheet, damier_worksheet_free)
