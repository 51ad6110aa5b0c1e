/* Finds, in the lessons that teach a rule, a task with which to practise it. */

#pragma once

#include "learn/task.h"

gboolean damier_rule_has_task (const DamierRules *rules, const char *rule);

/* A task in which one could be refused for `reason`, if the rule has any. Each `round` takes the
 * next such task. NULL when the rule has no task at all. */
const DamierTask *damier_rule_choose_task (const DamierRules *rules,
                                           const char *rule,
                                           const char *reason,
                                           guint round);
