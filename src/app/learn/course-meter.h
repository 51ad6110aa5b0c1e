/* How far a learner has come in a course: a bar, with the lessons done and the stars earned. */

#pragma once

#include "play/course-record.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_COURSE_METER (damier_course_meter_get_type ())
G_DECLARE_FINAL_TYPE (DamierCourseMeter, damier_course_meter, DAMIER, COURSE_METER, GtkBox)

void damier_course_meter_show (DamierCourseMeter *self,
                               DamierProgress *progress,
                               const DamierCourse *course);
