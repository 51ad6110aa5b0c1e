/* What the course's tests share: every task, the tables, and ways to play a task. */

#pragma once

#include "learn/attempt.h"
#include "learn/course.h"

/* Of DamierLesson and of DamierTask, game after game, in the order of the course. */
GPtrArray *list_lessons (void);
GPtrArray *list_tasks (void);

const DamierTask *find_task (const char *id);

/* Loaded, and cached in the build folder. */
DamierTables *get_tables (void);

DamierVerdict *play_text (DamierAttempt *attempt, const char *written);

/* The DamierPlies of "show me", from the start to the goal. */
GArray *list_solution (const DamierTask *task);

/* What a task can say between its text and its success: its tips and remarks, the answer to every
 * try in its first position, and the hints along its solution. */
GPtrArray *list_help (const DamierTask *task);

/* I4: whether some jump is refused only because another takes more. */
gboolean has_lesser_jump (const DamierRules *rules, const DamierPosition *position);
