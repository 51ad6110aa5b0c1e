/* The Learn place: the map of a course, a lesson, the end of one, or the practice of past mistakes.
 * It reopens where it was. */

#pragma once

#include "play/context.h"
#include "rules/rules.h"

#include <adwaita.h>

#define DAMIER_TYPE_LEARN_PAGE (damier_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (DamierLearnPage, damier_learn_page, DAMIER, LEARN_PAGE, AdwBin)

GtkWidget *damier_learn_page_new (DamierContext *context);

/* The course's map or, for someone who has not begun it, its first lesson. */
void damier_learn_page_show_course (DamierLearnPage *self, const DamierRules *rules);

/* `origin` is the place that the learner was in, "play" for one, and is offered the way back to. */
void damier_learn_page_start_lesson (DamierLearnPage *self, const char *id, const char *origin);
