/* The eight strengths at which the computer plays. They are numbered from 1. */

#pragma once

#include "rules/rules.h"

#define DAMIER_N_LEVELS 8

/* Translated: "Beginner" … "Master". */
const char *damier_level_get_name (guint level);

/* One translated sentence on how it plays. */
const char *damier_level_get_summary (guint level);

/* How it plays that game, translated, in its own voice: "I like to hold the middle…". */
const char *damier_level_describe_manner (guint level, const DamierRules *rules);
