/* Solves one whole slice of Standard's result tables. */

#pragma once

#include "engine/endgames.h"
#include "engine/result-store.h"

/* See DamierResultEndgames. */
void damier_standard_describe_slice (guint number, DamierSliceInfo *info);
gboolean damier_standard_solve_slice (guint number,
                                      DamierResultReader *reader,
                                      const DamierSolving *solving,
                                      DamierResultDraft *draft);
