/* How many inaccuracies, mistakes and blunders each side made. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_REVIEW_SUMMARY (damier_review_summary_get_type ())
G_DECLARE_FINAL_TYPE (DamierReviewSummary, damier_review_summary, DAMIER, REVIEW_SUMMARY, GtkGrid)

/* `nodes` come from damier_review_list_nodes(). */
void damier_review_summary_set_nodes (DamierReviewSummary *self, GPtrArray *nodes);
