/* The eight strengths at which the computer plays. They are numbered from 1. */

#pragma once

#include "rules/rules.h"

#define DAMIER_N_LEVELS 8

/* Translated: "Beginner" … "Master". */
const char *damier_level_get_name (guint level);

/* How it plays that game, translated: in a few words, "Likes the middle", and in a sentence of its
 * own, "I like to hold the middle of the board." */
const char *damier_level_get_motto (guint level, const DamierRules *rules);
const char *damier_level_describe_manner (guint level, const DamierRules *rules);
