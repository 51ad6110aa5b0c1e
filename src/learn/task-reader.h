/* Reads a <task> of a lesson file. Faults are noted on the elements. */

#pragma once

#include "learn/element.h"
#include "learn/task.h"

/* Without its id. One that `searches` checks that the goal can be reached, and in par moves. */
DamierTask *damier_task_read (DamierElement *element, const DamierRules *rules, gboolean searches);

/* The translated text of a child, or NULL when there is none. */
char *damier_text_read (DamierElement *parent, const char *name, gboolean is_required);

/* The squares, or the DamierMoves, in an attribute. */
DamierSquares
damier_squares_read (DamierElement *element, const char *name, const DamierRules *rules);
GArray *damier_moves_read (DamierElement *element, const char *name, const DamierRules *rules);

/* The rule ids in an attribute. */
GStrv damier_rule_ids_read (DamierElement *element, const char *name);

/* FALSE when no kind of goal has that name. */
gboolean damier_goal_kind_parse (const char *name, DamierGoalKind *kind);
