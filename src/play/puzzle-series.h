/* One game's puzzles, posed one after the other, and how each went. The series keeps its place in
 * the progress, for the next launch. */

#pragma once

#include "learn/attempt.h"
#include "learn/puzzles/trainer.h"
#include "store/progress.h"

/* The series that are not a theme's. */
#define DAMIER_SERIES_DAILY "daily"
#define DAMIER_SERIES_MISSED "missed"

typedef struct
{
  DamierProgress *progress;
  DamierTrainer *trainer;
  const char *name; /* interned */
  const DamierPuzzle *puzzle;
  guint day;            /* when it was posed: midnight does not take a day's puzzle away */
  gboolean is_recorded; /* only the first outcome counts */
  int change;           /* of the solver's level, by that outcome */
} DamierPuzzleSeries;

/* `name` is one of the above, or a theme's id. No puzzle is posed yet. */
void damier_puzzle_series_init (DamierPuzzleSeries *self,
                                DamierProgress *progress,
                                const DamierRules *rules,
                                const char *name);

/* Poses the next puzzle; the last one, if it was left untried, counts as skipped. NULL when the
 * series has nothing but the puzzle just played. */
DamierAttempt *damier_puzzle_series_next (DamierPuzzleSeries *self, guint today);

/* Goes on from where the last launch stopped. NULL when it cannot. */
DamierAttempt *
damier_puzzle_series_resume (DamierPuzzleSeries *self, DamierProgress *progress, guint today);

/* Call it whenever the attempt changes. Returns whether that decided the puzzle's outcome. */
gboolean damier_puzzle_series_note (DamierPuzzleSeries *self, DamierAttempt *attempt, guint today);

gboolean damier_puzzle_series_is (const DamierPuzzleSeries *self, const char *name);

/* Translated. */
const char *damier_puzzle_series_get_title (const DamierPuzzleSeries *self, gboolean is_solved);
char *damier_puzzle_series_describe_level (const DamierPuzzleSeries *self);

/* Once the outcome is decided, a translated note on what follows from it; or NULL. */
char *damier_puzzle_series_describe_outcome (const DamierPuzzleSeries *self, guint today);
