/* The end of a lesson: the stars earned, its rule, and where to go from here. For the short game,
 * which is played on another page, it is also the way in. */

#pragma once

#include "learn/course.h"
#include "play/context.h"

#include <adwaita.h>

#define DAMIER_TYPE_LESSON_END (damier_lesson_end_get_type ())
G_DECLARE_FINAL_TYPE (DamierLessonEnd, damier_lesson_end, DAMIER, LESSON_END, AdwBin)

void damier_lesson_end_set_context (DamierLessonEnd *self, DamierContext *context);

/* `way_back` labels a button for the "learn.return" action; with NULL there is no such button. */
void
damier_lesson_end_show (DamierLessonEnd *self, const DamierLesson *lesson, const char *way_back);
