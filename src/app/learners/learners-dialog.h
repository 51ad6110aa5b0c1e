/* Adds, renames and removes learners, and compares their records.
 *
 * Its actions take a learner's number: learners.report, .rename, .remove and .bring-back. */

#pragma once

#include <adwaita.h>

#include "app/widgets/page-dialog.h"
#include "play/learners.h"

#define DAMIER_TYPE_LEARNERS_DIALOG (damier_learners_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierLearnersDialog,
                      damier_learners_dialog,
                      DAMIER,
                      LEARNERS_DIALOG,
                      DamierPageDialog)

void damier_learners_dialog_present (GtkWindow *parent, DamierLearners *learners);
