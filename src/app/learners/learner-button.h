/* The header's button that shows who is playing, and lists the others to switch to. It is empty for
 * someone alone. */

#pragma once

#include <adwaita.h>

#include "play/learners.h"

#define DAMIER_TYPE_LEARNER_BUTTON (damier_learner_button_get_type ())
G_DECLARE_FINAL_TYPE (DamierLearnerButton, damier_learner_button, DAMIER, LEARNER_BUTTON, AdwBin)

void damier_learner_button_set_learners (DamierLearnerButton *self, DamierLearners *learners);
