/* A game from a file, as the book that a task follows. Nothing here changes it. */

#pragma once

#include "learn/task.h"

/* A longer line is cut there, since a task keeps every position that it has been through. */
#define DAMIER_BOOK_MAX_PLIES 1000

/* Whether its annotator marked the move as bad: `?` or `??`. */
gboolean damier_book_is_fault (const DamierNode *node);

/* Whether play is on a line that the task follows. Only a drill follows variations; elsewhere, the
 * first move of one is known just for what is written about it. `node` may be NULL. */
gboolean damier_book_is_followed (const DamierTask *task, const DamierNode *node);

/* Where a move from `node` to that position stands in the task's book. NULL when it leaves it. */
const DamierNode *
damier_book_follow (const DamierTask *task, const DamierNode *node, const DamierPosition *position);

/* The move that the task's book plays from `node`, or NULL at the end of its line. */
const DamierNode *damier_book_get_next (const DamierTask *task, const DamierNode *node);

/* The last node of each line of a repertoire for `side`: his own first good move, against every
 * move of the opponent. A line in which he has no move is left out. */
GPtrArray *damier_book_list_lines (const DamierNode *root, DamierSide side);

/* Adds what is written about the node's move to `text`, as a paragraph that names the move. */
void damier_book_quote (const DamierRules *rules, const DamierNode *node, GString *text);
