/* The button that leads someone who knows another game to the lesson on what differs. */

#pragma once

#include "learn/course.h"

#include <gtk/gtk.h>

/* Hides it if that course has no such lesson, or is NULL. */
void damier_shortcut_button_show (GtkButton *button, const DamierCourse *course);
