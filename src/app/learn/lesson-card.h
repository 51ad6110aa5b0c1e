/* One lesson on the map: a button with its picture, its title, and how far the learner has come. */

#pragma once

#include "board/picture.h"
#include "play/course-record.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_LESSON_CARD (damier_lesson_card_get_type ())
G_DECLARE_FINAL_TYPE (DamierLessonCard, damier_lesson_card, DAMIER, LESSON_CARD, GtkFlowBoxChild)

DamierLessonCard *damier_lesson_card_new (GSettings *settings, const DamierLesson *lesson);
const DamierLesson *damier_lesson_card_get_lesson (DamierLessonCard *self);
void damier_lesson_card_update (DamierLessonCard *self, DamierLessonScore score, gboolean is_next);

/* Makes the picture a thumbnail of how the lesson starts. */
void damier_lesson_fill_picture (DamierBoardPicture *picture, const DamierLesson *lesson);
