/* Grades, chances and lines of play, as the review and the analysis put them. */

#pragma once

#include "learn/review/findings.h"

/* Translated: "Blunder". */
const char *damier_grade_get_name (DamierGrade grade);

/* The style class that gives a grade its colour. */
const char *damier_grade_get_style (DamierGrade grade);

/* "62%". Only a proven result is 0% or 100%. */
char *damier_format_chances (int chances);

/* "Black 62%": the side that stands better. */
char *damier_format_lead (int black_chances);

/* "Black scores 62%": the same, where it must not be taken for the chance of a win. */
char *damier_format_expectation (int black_chances);

/* "12. 11-15" or "12… 22-18". The node must have a move. */
char *damier_format_move (const DamierRules *rules, const DamierNode *node);

/* "22-18  15x22": its moves from the `first`th, up to but not including the `end`th. */
char *damier_format_line (const DamierRules *rules,
                          const DamierPosition *start,
                          const DamierLine *line,
                          guint first,
                          guint end);
