/* What a learner has done in one game, summed up for them and for their coach. */

#pragma once

#include "engine/levels.h"
#include "learn/puzzles/theme.h"
#include "model/game.h"
#include "store/progress.h"

#define DAMIER_MAX_REPORTED_THEMES 3

typedef struct
{
  guint wins;
  guint draws;
  guint losses;
} DamierResults;

typedef struct
{
  guint day; /* GDate's Julian day */
  guint level;
} DamierLevelPoint;

typedef struct
{
  const DamierTheme *theme;
  guint solved;
  guint tried;
} DamierThemeScore;

typedef struct
{
  guint lessons_done;
  guint n_lessons;
  DamierResults results[DAMIER_N_LEVELS + 1]; /* by the computer's level; at 0, all together */
  guint best_level;                           /* the highest beaten, or 0 */
  guint puzzles_solved;
  guint problems_solved; /* from files */
  guint puzzle_level;    /* 0 before the first puzzle */
  GArray *levels;        /* DamierLevelPoint: the last of each day, in order */
  GArray *strong;        /* DamierThemeScore, the best first */
  GArray *weak;          /* the worst first */
} DamierReport;

/* Counts a game that has just ended, if it was a full one against the computer. */
void damier_report_count_game (DamierProgress *progress, DamierGame *game);

DamierReport *damier_report_new (DamierProgress *progress, const DamierRules *rules);
void damier_report_free (DamierReport *self);

/* Translated: "3 wins, 1 draw, 2 losses". */
char *damier_results_describe (DamierResults self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierReport, damier_report_free)
