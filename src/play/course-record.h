/* What a learner has done in the courses, as it is kept in their progress. */

#pragma once

#include "learn/attempt.h"
#include "learn/course.h"
#include "store/progress.h"

typedef struct
{
  guint tasks_solved;
  gboolean is_done; /* every task is solved */
  guint stars;      /* the tasks' average, rounded down; 0 until it is done */
} DamierLessonScore;

/* 0 for a task that was never solved. */
guint damier_record_get_stars (DamierProgress *progress, const DamierTask *task);

/* Only the best is kept. */
void damier_record_add_stars (DamierProgress *progress, const DamierTask *task, guint stars);

DamierLessonScore damier_record_score (DamierProgress *progress, const DamierLesson *lesson);

/* Notes where the learner is in a course. With no `attempt`, they have come to the lesson's end. */
void damier_record_save_place (DamierProgress *progress,
                               const DamierLesson *lesson,
                               DamierAttempt *attempt);

/* The lesson's task that was left half done, or else its first unsolved one, or else its first. */
DamierAttempt *
damier_record_resume (DamierProgress *progress, const DamierLesson *lesson, DamierTables *tables);

/* The lesson last visited. NULL when the course has not been begun. */
const DamierLesson *damier_record_find_last (DamierProgress *progress, const DamierCourse *course);

/* Where Continue leads. NULL when every lesson is done. */
const DamierLesson *damier_record_find_next (DamierProgress *progress, const DamierCourse *course);

/* Forgets a course, and returns what damier_progress_restore() needs to undo that. */
char *damier_record_reset (DamierProgress *progress, const DamierCourse *course);
