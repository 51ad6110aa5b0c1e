/* Says how many of the open file's problems are solved, and leads to the next. It is hidden for a
 * file that has none. */

#pragma once

#include <gtk/gtk.h>

#include "play/context.h"

#define DAMIER_TYPE_PROBLEM_BAR (damier_problem_bar_get_type ())
G_DECLARE_FINAL_TYPE (DamierProblemBar, damier_problem_bar, DAMIER, PROBLEM_BAR, GtkBox)

void damier_problem_bar_set_context (DamierProblemBar *self, DamierContext *context);
