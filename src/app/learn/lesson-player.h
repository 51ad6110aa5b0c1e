/* Takes a learner through the tasks of one lesson, and keeps their place and their stars.
 *
 * Signals: finished (), past the last task; leave (). */

#pragma once

#include "learn/course.h"
#include "play/context.h"

#include <adwaita.h>

#define DAMIER_TYPE_LESSON_PLAYER (damier_lesson_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierLessonPlayer, damier_lesson_player, DAMIER, LESSON_PLAYER, AdwBin)

void damier_lesson_player_set_context (DamierLessonPlayer *self, DamierContext *context);

/* Resumes where the lesson was left. `way_back` labels a button for the "learn.return" action; with
 * NULL there is no such button. */
void damier_lesson_player_start (DamierLessonPlayer *self,
                                 const DamierLesson *lesson,
                                 const char *way_back);
void damier_lesson_player_stop (DamierLessonPlayer *self);
