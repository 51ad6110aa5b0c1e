/* A button that starts a lesson, by win.start-lesson. It is visible only when it has one. */

#pragma once

#include <gtk/gtk.h>

#include "learn/course.h"

#define DAMIER_TYPE_LESSON_LINK (damier_lesson_link_get_type ())
G_DECLARE_FINAL_TYPE (DamierLessonLink, damier_lesson_link, DAMIER, LESSON_LINK, GtkButton)

void damier_lesson_link_set_lesson (DamierLessonLink *self, const DamierLesson *lesson);
