/* The queue of a person's mistakes in each game: bad moves, missed puzzles and rules often broken.
 * Each comes back as learn/puzzles/comeback.h says. The queue lives in the progress, where a missed
 * puzzle is put by its trainer; docs/development/formats.md gives the format. Days are GDate's
 * Julian days. */

#pragma once

#include "learn/puzzles/retry.h"
#include "learn/puzzles/trainer.h"
#include "store/progress.h"

/* Beyond so many bad moves in one game's queue, the best known makes way. */
#define DAMIER_MAX_QUEUED_MOVES 50

/* A rule joins the queue when it is broken so many times, with no long pause between two. */
#define DAMIER_OFTEN_BROKEN 3

typedef enum
{
  DAMIER_EXERCISE_RULE,
  DAMIER_EXERCISE_MOVE,
  DAMIER_EXERCISE_PUZZLE,
} DamierExerciseKind;

/* One entry of the queue, as a plain value. */
typedef struct
{
  DamierExerciseKind kind;
  const DamierRules *rules;
  char id[16]; /* unique in its game's queue: "rule-S3" */
  DamierComeback comeback;
  union
  {
    struct
    {
      const char *rule;   /* "S3"; interned */
      const char *reason; /* how it was last broken: "must-jump"; interned */
    };
    DamierRetry retry;
    const DamierPuzzle *puzzle;
  };
} DamierExercise;

/* A position that is in the queue already keeps its place. */
void damier_mistakes_add_move (DamierProgress *progress, const DamierRetry *retry, guint today);

/* The person's three worst moves in a reviewed game against the computer. Any other game may be
 * somebody else's, and adds nothing. */
void damier_mistakes_add_review (DamierProgress *progress, DamierGame *game, guint today);

/* Counts a refusal, unless it repeats the last one of its rule. */
void damier_mistakes_add_refusal (DamierProgress *progress,
                                  const DamierRules *rules,
                                  const DamierRefusal *refusal,
                                  guint today);

/* The DamierExercises of that game, the soonest due first. Damaged entries are left out. */
GArray *damier_mistakes_list (DamierProgress *progress, const DamierRules *rules, guint today);

/* Sets when it comes back, or takes it out of the queue once it is learned. */
void damier_mistakes_record (DamierProgress *progress,
                             const DamierExercise *exercise,
                             DamierTry try,
                             guint today);

DamierTask *damier_exercise_pose (const DamierExercise *self);
