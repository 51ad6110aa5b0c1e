/* Everything that an exact search can say about a puzzle: which first moves solve it, and what
 * happens in each line that a solver can meet. The miner and the tests both go by it. */

#pragma once

#include "learn/puzzles/puzzle.h"

#define SURVEY_MAX_PLIES 18

typedef struct
{
  guint par; /* DAMIER_OUT_OF_REACH when it has no solution */
  DamierNetMoveList choices;
  gboolean solves[DAMIER_MAX_MOVES]; /* for each choice */
  guint n_solutions;

  /* A DamierStory for each way to the goal against each most stubborn defence, and the moves of the
   * first. A goal that is reached by lasting has none. */
  GArray *stories;
  DamierMove line[SURVEY_MAX_PLIES];
  guint length;
} Survey;

Survey *survey_new (const DamierPuzzle *puzzle);
void survey_free (Survey *self);

/* Whether at least half the first moves fail, and at most two work. */
gboolean survey_has_real_choice (const Survey *self);

/* Whether the theme is true however it is solved. */
gboolean survey_shows_theme (const Survey *self, const DamierTheme *theme);

/* Whether material that was to be won is still won two moves after the solution, and no king
 * outweighs it. */
gboolean survey_gain_lasts (const Survey *self, const DamierPuzzle *puzzle);

/* All three, and that the goal takes just the moves allowed. */
gboolean survey_proves (const Survey *self, const DamierPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Survey, survey_free)
