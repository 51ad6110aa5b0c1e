/* Poses the tasks that practise a game from a file. Each task keeps the game, which must not change
 * from then on. */

#pragma once

#include "engine/tables.h"
#include "learn/task.h"

/* A problem's result by the tables, which may be NULL; or else the file's. It may block for
 * seconds. */
DamierResult
damier_book_find_result (DamierGame *book, DamierTables *tables, GCancellable *cancellable);

/* A translated sentence if the file's result is not that one, or else NULL. */
const char *damier_book_word_correction (DamierGame *book, DamierResult truth);

/* To reach the result that the file gives. Where `tables` know another, the task asks for that one
 * and says so; with them it may block for seconds. NULL when the first move ends the game. */
DamierTask *
damier_book_pose_problem (DamierGame *book, DamierTables *tables, GCancellable *cancellable);

void damier_book_pose_problem_async (DamierGame *book,
                                     DamierTables *tables,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
DamierTask *damier_book_pose_problem_finish (GAsyncResult *result);

/* To find each move that `side` played in the main line. NULL when he played none. */
DamierTask *damier_book_pose_guessing (DamierGame *book, DamierSide side);

/* To play one of the lines that damier_book_list_lines() gives. */
DamierTask *damier_book_pose_drill (DamierGame *book, DamierSide side, const DamierNode *end);
