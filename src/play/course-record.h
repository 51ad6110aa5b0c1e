/* What a learner has done in the courses, as it is kept in their progress. */

#pragma once

#include "learn/attempt.h"
#include "learn/course.h"
#include "model/game.h"
#include "store/progress.h"

typedef struct
{
  guint tasks_solved;
  guint task_stars; /* of all its tasks together */
  gboolean is_done; /* every task is solved, the demonstration seen, or the short game played */
  guint stars;      /* the tasks' average, rounded down; 0 until it is done */
} DamierLessonScore;

/* 0 for a task that was never solved. */
guint damier_record_get_stars (DamierProgress *progress, const DamierTask *task);

/* Only the best is kept. */
void damier_record_add_stars (DamierProgress *progress, const DamierTask *task, guint stars);

DamierLessonScore damier_record_score (DamierProgress *progress, const DamierLesson *lesson);

/* For a lesson with no tasks. */
void damier_record_mark_done (DamierProgress *progress, const DamierLesson *lesson);

/* A person has played a short game to its end, whether or not the course led them to it. */
void damier_record_note_short_game (DamierProgress *progress, const DamierRules *rules);

/* Whether the game on the board, which may be NULL, is that lesson's short game and is not over. */
gboolean damier_record_is_game_on (DamierGame *game, const DamierLesson *lesson);

/* The place in a demonstration: 0 unless it is the lesson last visited. */
guint damier_record_get_step (DamierProgress *progress, const DamierLesson *lesson);
void damier_record_save_step (DamierProgress *progress, const DamierLesson *lesson, guint step);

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
