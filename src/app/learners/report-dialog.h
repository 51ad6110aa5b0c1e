/* One learner's record, game by game. */

#pragma once

#include <adwaita.h>

#include "app/widgets/page-dialog.h"
#include "rules/rules.h"
#include "store/progress.h"

#define DAMIER_TYPE_REPORT_DIALOG (damier_report_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierReportDialog,
                      damier_report_dialog,
                      DAMIER,
                      REPORT_DIALOG,
                      DamierPageDialog)

void damier_report_dialog_present (GtkWindow *parent,
                                   const char *name,
                                   DamierProgress *progress,
                                   const DamierRules *rules);
