/* A diagram of the rule book: a small board that plays its moves when asked, and a caption. */

#pragma once

#include "learn/coach/rule-book.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_DIAGRAM_VIEW (damier_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (DamierDiagramView, damier_diagram_view, DAMIER, DIAGRAM_VIEW, GtkFlowBoxChild)

/* The diagram must outlive the view. */
GtkWidget *damier_diagram_view_new (GSettings *settings,
                                    const DamierRules *rules,
                                    const DamierDiagram *diagram);
