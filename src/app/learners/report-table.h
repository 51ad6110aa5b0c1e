/* The records of all the learners in one game, a row each. */

#pragma once

#include <adwaita.h>

#include "play/learners.h"

#define DAMIER_TYPE_REPORT_TABLE (damier_report_table_get_type ())
G_DECLARE_FINAL_TYPE (DamierReportTable, damier_report_table, DAMIER, REPORT_TABLE, AdwBin)

void damier_report_table_show (DamierReportTable *self,
                               DamierLearners *learners,
                               const DamierRules *rules);
