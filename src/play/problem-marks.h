/* Which problems from files a learner has solved. A mark goes by the position, and is kept in the
 * progress: the file is never touched, and may be moved or put in another order. */

#pragma once

#include "pdn/collection.h"
#include "store/progress.h"

/* The group whose "changed" tells that a mark did. */
#define DAMIER_PROBLEMS_GROUP "Problems"

typedef enum
{
  DAMIER_PROBLEM_UNSOLVED,
  DAMIER_PROBLEM_HELPED, /* solved after a miss or a hint */
  DAMIER_PROBLEM_SOLVED,
} DamierProblemMark;

typedef struct
{
  guint total;
  guint solved;
  int next; /* the index of the first that is unsolved, or else of the first; -1 with no problem */
} DamierProblemTally;

DamierProblemMark damier_problem_get_mark (DamierProgress *progress,
                                           const DamierRules *rules,
                                           const DamierPosition *start);

/* Only the best is kept. */
void damier_problem_add_mark (DamierProgress *progress,
                              const DamierRules *rules,
                              const DamierPosition *start,
                              DamierProblemMark mark);

/* In that game, from whatever file. */
guint damier_problems_count_solved (DamierProgress *progress, const DamierRules *game);

/* Whether it is a problem that was read whole. */
gboolean damier_problem_is_listed (const DamierCollectionEntry *entry);

/* The index of the next problem from there, by steps of 1 or -1; or -1. `file` may be NULL. */
int damier_problems_find (DamierCollection *file, int from, int step);

/* Among its first `end` games. */
guint damier_problems_count (DamierCollection *file, guint end);

DamierProblemTally damier_problems_tally (DamierProgress *progress, DamierCollection *collection);

/* Translated. The first is NULL for an unsolved problem; the second is "3 of 40 problems solved".
 */
const char *damier_problem_mark_describe (DamierProblemMark mark);
char *damier_problem_tally_describe (DamierProblemTally tally);
