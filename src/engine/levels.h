/* The eight strengths at which the computer plays. They are numbered from 1. */

#pragma once

#include <glib.h>

#define DAMIER_N_LEVELS 8

/* Translated: "Beginner" … "Master". */
const char *damier_level_get_name (guint level);

/* One translated sentence on how it plays. */
const char *damier_level_get_summary (guint level);
