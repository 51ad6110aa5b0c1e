/* Five minutes of practice: the first few exercises that are due in one game's queue of mistakes,
 * posed one after the other. It keeps its place in the progress, for the next launch. */

#pragma once

#include "learn/attempt.h"
#include "play/mistakes.h"

/* At about a minute each. */
#define DAMIER_PRACTICE_LENGTH 5

typedef struct
{
  DamierProgress *progress;
  DamierTables *tables; /* may be NULL */
  DamierExercise exercise;
  guint number; /* of that exercise, from 1 */
  guint total;
  gboolean is_recorded; /* only the first outcome counts */
} DamierPractice;

/* A translated sentence on what a practice would hold today, or NULL when nothing is due. */
char *
damier_practice_describe_offer (DamierProgress *progress, const DamierRules *rules, guint today);

/* These three return the attempt to show, or NULL when the practice is over. `progress` and
 * `tables` are set beforehand. An exercise that was left untried counts as skipped. */
DamierAttempt *damier_practice_start (DamierPractice *self, const DamierRules *rules, guint today);
DamierAttempt *damier_practice_next (DamierPractice *self, guint today);
DamierAttempt *damier_practice_resume (DamierPractice *self, guint today);

/* Call it whenever the attempt changes. Returns whether that decided the exercise's outcome. */
gboolean damier_practice_note (DamierPractice *self, DamierAttempt *attempt, guint today);

/* Leaves nothing to resume. */
void damier_practice_stop (DamierPractice *self);

/* Translated: "2 of 5 · From one of your games". */
char *damier_practice_describe_place (const DamierPractice *self);
