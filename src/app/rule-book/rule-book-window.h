/* The rule book: a window beside the main one, with a page for each game. */

#pragma once

#include "rules/rules.h"

#include <adwaita.h>

#define DAMIER_TYPE_RULE_BOOK_WINDOW (damier_rule_book_window_get_type ())
G_DECLARE_FINAL_TYPE (DamierRuleBookWindow,
                      damier_rule_book_window,
                      DAMIER,
                      RULE_BOOK_WINDOW,
                      AdwWindow)

/* Opens the book of `parent` at the top of that game's page or, given a rule such as "S3", at that
 * rule, whichever game it belongs to. */
void damier_rule_book_present (GtkWindow *parent,
                               GSettings *settings,
                               const DamierRules *rules,
                               const char *rule);
