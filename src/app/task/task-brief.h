/* What a task asks for: its text, its goal, and the moves used against its limit and its par. */

#pragma once

#include "learn/attempt.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_TASK_BRIEF (damier_task_brief_get_type ())
G_DECLARE_FINAL_TYPE (DamierTaskBrief, damier_task_brief, DAMIER, TASK_BRIEF, GtkBox)

/* Returns whether the text is a new one. */
gboolean damier_task_brief_show (DamierTaskBrief *self, DamierAttempt *attempt, gboolean show_par);

/* Short of room, it can do without the count, or without all but the goal. */
typedef enum
{
  DAMIER_BRIEF_WHOLE,
  DAMIER_BRIEF_NO_COUNT,
  DAMIER_BRIEF_GOAL_ONLY,
} DamierBriefExtent;

void damier_task_brief_set_extent (DamierTaskBrief *self, DamierBriefExtent extent);

/* All that it shows, to be read out. */
char *damier_task_brief_describe (DamierTaskBrief *self);
