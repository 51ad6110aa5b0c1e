/* The map of the course of the game last chosen: its chapters and lessons, the stars earned,
 * Continue, and the mistakes that are due. It acts through "learn.open" and "learn.practise". */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_COURSE_MAP (damier_course_map_get_type ())
G_DECLARE_FINAL_TYPE (DamierCourseMap, damier_course_map, DAMIER, COURSE_MAP, AdwBin)

void damier_course_map_set_context (DamierCourseMap *self, DamierContext *context);
