/* One learner in the Learners dialog, with the buttons that act on them. */

#pragma once

#include <adwaita.h>

#include "play/learners.h"

#define DAMIER_TYPE_LEARNER_ROW (damier_learner_row_get_type ())
G_DECLARE_FINAL_TYPE (DamierLearnerRow, damier_learner_row, DAMIER, LEARNER_ROW, AdwActionRow)

GtkWidget *damier_learner_row_new (DamierLearners *learners, guint learner, gboolean is_removed);
