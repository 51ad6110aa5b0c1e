/* What Damier says of a game's date. All is translated. */

#pragma once

#include "pdn/date.h"

/* "25 December 2026", "December 2026", "2026". */
char *damier_date_to_words (DamierDate self);

/* A Date tag in a list: in figures, or in words beside the tag where its meaning was guessed. */
char *damier_date_text_for_list (const char *tag, const DamierDateHabits *habits);

/* The Date tag for a `typed` text: PDN's form, unless that would lose some of it. NULL for none. */
char *damier_date_text_for_tag (const char *typed, const DamierDateReadings *readings);

/* A sentence on what was made of a text. */
char *damier_date_text_explain (const DamierDateReadings *readings);
