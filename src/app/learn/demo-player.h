/* Shows the demonstration that opens a course, a step at each press of Next. It goes on to the next
 * lesson, or back to the map, through the Learn page's actions. */

#pragma once

#include "learn/course.h"
#include "play/context.h"

#include <adwaita.h>

#define DAMIER_TYPE_DEMO_PLAYER (damier_demo_player_get_type ())
G_DECLARE_FINAL_TYPE (DamierDemoPlayer, damier_demo_player, DAMIER, DEMO_PLAYER, AdwBin)

void damier_demo_player_set_context (DamierDemoPlayer *self, DamierContext *context);

/* Resumes at the step where it was left. */
void damier_demo_player_start (DamierDemoPlayer *self, const DamierLesson *lesson);
