/* Scores beside the way their games ended, and the curve that fits them best. */

#pragma once

#include "engine/odds.h"

typedef struct
{
  int score;     /* not a proven one */
  int result;    /* for the player whose score it is: 1, 0 or -1 */
  double weight; /* those of one game add up to 1 */
} Outcome;

/* The curve under which they are the most likely. */
DamierOddsCurve outcomes_fit (const GArray *outcomes);

/* Plays one game, the same for the same seed, and adds its Outcomes. */
void outcomes_add_game (GArray *outcomes, const DamierRules *rules, guint32 seed, guint64 nodes);

/* Adds the Outcomes of a PDN file's finished games of that kind, from a sample of their positions.
 */
gboolean outcomes_add_file (GArray *outcomes,
                            const DamierRules *rules,
                            const char *path,
                            guint64 nodes,
                            GError **error);

/* Prints, for leads of each size, how the games ended and what the curve expected. */
void outcomes_print_table (const GArray *outcomes, const DamierOddsCurve *curve);
