/* One rule of the rule book: its text, its diagrams, whether it is ours, and a link to its lesson,
 * which it opens through the "book.start-lesson" action. */

#pragma once

#include "learn/coach/rule-book.h"

#include <gtk/gtk.h>

#define DAMIER_TYPE_RULE_VIEW (damier_rule_view_get_type ())
G_DECLARE_FINAL_TYPE (DamierRuleView, damier_rule_view, DAMIER, RULE_VIEW, GtkBox)

/* The section must outlive the view. */
GtkWidget *damier_rule_view_new (GSettings *settings, const DamierRuleSection *section);
