/* Prints a task for its author: the board, what becomes of each first move, and a solution. */

#pragma once

#include "learn/attempt.h"

void show_task (const DamierTask *task, DamierTables *tables);

/* On one line, as "show me" would play it. */
void show_solution (const DamierTask *task, DamierTables *tables);
